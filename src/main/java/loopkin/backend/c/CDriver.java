package loopkin.backend.c;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import loopkin.backend.Listing;
import loopkin.backend.Translation;
import loopkin.backend.lower.Spelling;
import loopkin.backend.lower.Workspace;
import loopkin.backend.trial.Comparison;
import loopkin.backend.trial.Datum;
import loopkin.backend.trial.Driver;
import loopkin.backend.trial.Trial;
import loopkin.ir.Expr;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** Writes a C program that compares and times serial loops and their target programs. */
public final class CDriver extends Driver {
    public CDriver() {
        super("driver.c");
    }

    @Override
    protected void add(Comparison source, String suffix) {
        Comparison comparison = source.fromZero(1, 0);
        Spelling spelling = CWriter.spelling(comparison.translation().serial());
        List<Expr.Apply> functions =
                Workspace.functions(comparison.translation().serial());
        for (Expr.Apply function : functions) {
            List<Expr.Ref> parameters = parameters(function);
            String name = spelling.of(function.name());
            line(0, "/* Stands in for " + name + ". */");
            line(0, "#define " + name + " " + name + "_stand_in" + suffix);
            String typed = list(parameters.stream().map(parameter -> "double " + spelling.of(parameter.name())));
            line(0, "static " + CExpressions.type(function.type()) + " " + name + "(" + typed + ") {");
            line(1, "return " + new CExpressions(spelling, ref -> ref).of(standIn(function, parameters)) + ";");
            line(0, "}");
            line(0, "");
        }
        Translation serial = comparison.serial();
        Translation target = comparison.translation();
        kernel("serial" + suffix, serial, CWriter.writeSerial(serial), comparison.variables(), spelling);
        kernel("target" + suffix, target, CWriter.write(target), comparison.variables(), spelling);
        functions.forEach(function -> line(0, "#undef " + spelling.of(function.name())));
        for (Trial trial : comparison.trials()) {
            String head = versions(trial.title(), "run_", suffix, trial.rounds());
            calls.add("differs |= compare_("
                    + row(head, trial.tolerance(), trial.data().size()) + ", (const Variable_[]){");
            trial.data().forEach(datum -> calls.add("  " + entry(datum) + ","));
            calls.add("  {0}});");
        }
    }

    private static String entry(Datum datum) {
        String lower =
                datum.bounds().isEmpty() ? "0" : list(datum.bounds().stream().map(Datum.Bounds::lower));
        String length =
                datum.bounds().isEmpty() ? "0" : list(datum.bounds().stream().map(Datum.Bounds::length));
        char letter = datum.type() == Type.LOGICAL ? 'i' : datum.letter();
        String shape = row(datum.bounds().size(), "{" + lower + "}", "{" + length + "}");
        return "{" + row(quoted(datum.name()), "'" + letter + "'", shape, spread(datum)) + "}";
    }

    /** Both versions are told that the arrays are apart, and keep their scalars in registers. */
    private void kernel(String name, Translation translation, Listing code, List<Datum> variables, Spelling spelling) {
        Set<String> written = Stmts.written(translation.serial().body());
        List<String> parameters = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        List<String> before = new ArrayList<>();
        List<String> after = new ArrayList<>();
        for (int place = 0; place < variables.size(); place++) {
            Datum datum = variables.get(place);
            String type = CExpressions.type(datum.type()) + " ";
            String own = spelling.of(datum.name());
            StringBuilder rows = new StringBuilder();
            for (int dimension = 1; dimension < datum.bounds().size(); dimension++) {
                String length = spelling.of("#" + own + "_length" + dimension);
                parameters.add("long " + length);
                arguments.add("table[" + place + "].length[" + dimension + "]");
                rows.append("[").append(length).append("]");
            }
            boolean byValue = datum.bounds().isEmpty() && !written.contains(datum.name());
            arguments.add((byValue ? "*(" + type + "*)" : "") + "data[" + place + "]");
            if (byValue || !datum.bounds().isEmpty()) {
                parameters.add(type
                        + (byValue ? own : rows.isEmpty() ? "*restrict " + own : "(*restrict " + own + ")" + rows));
            } else {
                String pointer = spelling.of("#" + own + "_inout");
                parameters.add(type + "*" + pointer);
                before.add(type + own + " = *" + pointer + ";");
                after.add("*" + pointer + " = " + own + ";");
            }
        }
        line(0, "static void " + name + "(" + (parameters.isEmpty() ? "void" : list(parameters.stream())) + ") {");
        Workspace.callersIndices(translation.serial())
                .forEach(index -> line(1, CExpressions.type(index.type()) + " " + spelling.of(index.name()) + ";"));
        before.forEach(text -> line(1, text));
        include(1, code);
        after.forEach(text -> line(1, text));
        line(0, "}");
        line(0, "");
        line(0, "static void run_" + name + "(void **data, const Variable_ *table) {");
        line(1, name + "(" + list(arguments.stream()) + ");");
        line(0, "}");
        line(0, "");
    }
}
