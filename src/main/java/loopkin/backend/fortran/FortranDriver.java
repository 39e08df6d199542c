package loopkin.backend.fortran;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import loopkin.backend.Listing;
import loopkin.backend.Translation;
import loopkin.backend.lower.Spelling;
import loopkin.backend.lower.Workspace;
import loopkin.backend.trial.Comparison;
import loopkin.backend.trial.Datum;
import loopkin.backend.trial.Driver;
import loopkin.backend.trial.Trial;
import loopkin.ir.Expr;
import loopkin.ir.Program;

/** Writes a Fortran program that compares and times serial loops and their target programs. */
public final class FortranDriver extends Driver {
    public FortranDriver() {
        super("driver.f90");
    }

    @Override
    protected void add(Comparison comparison, String suffix) {
        kernel("serial" + suffix, comparison.serial(), comparison.variables());
        kernel("target" + suffix, comparison.translation(), comparison.variables());
        for (Trial trial : comparison.trials()) {
            for (Datum datum : trial.data()) {
                String shape = row(
                        "'" + letter(datum) + "'",
                        vector(datum, Datum.Bounds::lower),
                        vector(datum, Datum.Bounds::upper));
                calls.add("call add_(table, " + row(quoted(datum.name()), shape, spread(datum)) + ")");
            }
            String title = trial.title().substring(0, Math.min(trial.title().length(), 60));
            String head = versions(title, "run_", suffix, trial.rounds());
            calls.add("call compare_(" + row(head, trial.tolerance().replace('e', 'd')) + ", table, differs)");
        }
    }

    /** Of the component that holds it. */
    private static char letter(Datum datum) {
        return datum.type().isInteger()
                ? "csilw".charAt(Integer.numberOfTrailingZeros(FortranExpressions.kind(datum.type())))
                : datum.letter();
    }

    private static String vector(Datum datum, Function<Datum.Bounds, Long> end) {
        return datum.bounds().isEmpty()
                ? "[integer ::]"
                : "[" + list(datum.bounds().stream().map(end)) + "]";
    }

    @Override
    protected Listing finish(List<Listing.Line> lines) {
        return Continuation.wrap(lines);
    }

    private void kernel(String name, Translation translation, List<Datum> variables) {
        Spelling spelling = FortranWriter.spelling(translation.serial());
        List<String> parameters = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        List<String> declarations = new ArrayList<>();
        for (int place = 0; place < variables.size(); place++) {
            Datum datum = variables.get(place);
            String own = spelling.of(datum.name());
            String entry = "v(" + (place + 1) + ")";
            boolean scalar = datum.bounds().isEmpty();
            String shape = "";
            if (!scalar) {
                String lower = spelling.fresh(own + "_lower");
                String upper = spelling.fresh(own + "_upper");
                parameters.addAll(List.of(lower, upper));
                arguments.addAll(List.of(entry + "%lower", entry + "%upper"));
                declarations.add("integer :: " + lower + "(*), " + upper + "(*)");
                shape = "("
                        + list(IntStream.rangeClosed(1, datum.bounds().size())
                                .mapToObj(at -> lower + "(" + at + "):" + upper + "(" + at + ")"))
                        + ")";
            }
            parameters.add(own);
            arguments.add(entry + "%" + letter(datum) + (scalar ? "(1)" : ""));
            declarations.add(FortranExpressions.type(datum.type()) + " :: " + own + shape);
        }
        line(0, "subroutine " + name + "(" + list(parameters.stream()) + ")");
        Workspace.callersIndices(translation.serial())
                .forEach(index ->
                        declarations.add(FortranExpressions.type(index.type()) + " :: " + spelling.of(index.name())));
        declarations.forEach(text -> line(1, text));
        include(1, FortranWriter.write(translation));
        standIns(translation.serial(), spelling);
        line(0, "end subroutine");
        line(0, "");
        line(0, "subroutine run_" + name + "(v)");
        line(1, "type(variable_) :: v(:)");
        line(1, "call " + name + "(" + list(arguments.stream()) + ")");
        line(0, "end subroutine");
        line(0, "");
    }

    private void standIns(Program serial, Spelling spelling) {
        List<Expr.Apply> functions = Workspace.functions(serial);
        if (!functions.isEmpty()) {
            line(0, "contains");
        }
        for (Expr.Apply function : functions) {
            List<Expr.Ref> parameters = parameters(function);
            String name = spelling.of(function.name());
            line(1, "! Stands in for " + name + ".");
            String type = FortranExpressions.type(function.type());
            line(1, type + " function " + name + "(" + names(parameters, spelling) + ")");
            parameters.forEach(parameter -> line(
                    2, FortranExpressions.type(parameter.type()) + ", intent(in) :: " + spelling.of(parameter.name())));
            line(2, name + " = " + new FortranExpressions(spelling, ref -> ref).of(standIn(function, parameters)));
            line(1, "end function");
        }
    }
}
