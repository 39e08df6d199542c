package loopkin.lesson.course;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Notation;
import loopkin.ir.Program;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.language.LoopReader;
import loopkin.program.emit.Paper;

/** Writes a rewritten program for the editor: the opening comments, the declarations that it needs, and paper notation. */
final class SourceText {
    private static final Pattern COMMENT = Pattern.compile("\\s*(?://|!|#(?= ))(.*)");

    private SourceText() {}

    /** Empty where the text would not read back with the same meaning and types. */
    static Optional<String> of(Study study, Program program) {
        String comments = study.analysis()
                .source()
                .lines()
                .map(COMMENT::matcher)
                .takeWhile(Matcher::matches)
                .map(comment -> "//" + comment.group(1) + "\n")
                .collect(Collectors.joining());
        String code = Paper.of(program.body()).text() + "\n";
        Map<String, Expr.Ref> used = uses(program);
        Set<String> declared = new HashSet<>();
        program.variables().values().stream()
                .filter(variable -> !variable.extents().isEmpty())
                .forEach(variable -> declared.add(variable.name()));
        // A declaration can change how another name is read, so go on until none is misread.
        while (true) {
            String text = comments + declarations(program, used, declared) + code;
            Optional<Program> read = LoopReader.read(text).program();
            Map<String, Expr.Ref> found = read.map(SourceText::uses).orElse(Map.of());
            List<String> misread = used.values().stream()
                    .filter(ref -> Optional.ofNullable(found.get(ref.name()))
                            .filter(other -> other.type() == ref.type())
                            .isEmpty())
                    .map(Expr.Ref::name)
                    .toList();
            if (misread.isEmpty()) {
                return read.filter(again -> agrees(study, program, again)).map(again -> text);
            } else if (!declared.addAll(misread)) {
                return Optional.empty();
            }
        }
    }

    private static Map<String, Expr.Ref> uses(Program program) {
        Map<String, Expr.Ref> uses = new LinkedHashMap<>();
        Stmts.refs(program.body()).forEach(ref -> uses.putIfAbsent(ref.name(), ref));
        return uses;
    }

    private static boolean agrees(Study study, Program written, Program read) {
        if (!functions(written).equals(functions(read))) {
            return false;
        } else if (Paper.of(written.body()).text().equals(Paper.of(read.body()).text())) {
            return true;
        }
        Rerun rerun = Rerun.of(study, read);
        return rerun.same() && rerun.runs() > 0;
    }

    private static Map<String, Type> functions(Program program) {
        Map<String, Type> functions = new TreeMap<>();
        Stmts.all(program.body()).stream()
                .flatMap(statement -> Stmts.evaluated(statement).stream())
                .flatMap(expr -> Exprs.all(expr).stream())
                .filter(Expr.Apply.class::isInstance)
                .map(Expr.Apply.class::cast)
                .forEach(call -> functions.put(call.name(), call.type()));
        return functions;
    }

    private static String declarations(Program program, Map<String, Expr.Ref> used, Set<String> declared) {
        Map<Type, List<String>> byType = new EnumMap<>(Type.class);
        used.values().stream()
                .filter(ref -> declared.contains(ref.name()))
                .forEach(ref -> byType.computeIfAbsent(ref.type(), type -> new ArrayList<>())
                        .add(ref.name() + shape(program, ref)));
        StringBuilder text = new StringBuilder();
        byType.forEach((type, names) -> text.append(keyword(type))
                .append(" :: ")
                .append(String.join(", ", names))
                .append('\n'));
        functions(program)
                .forEach((name, type) -> text.append(keyword(type))
                        .append(", external :: ")
                        .append(name)
                        .append('\n'));
        return text.toString();
    }

    private static String shape(Program program, Expr.Ref ref) {
        List<String> extents = Stream.ofNullable(program.variables().get(ref.name()))
                .flatMap(variable -> variable.extents().stream())
                .map(extent -> Notation.of(extent.lower()) + ":" + Notation.of(extent.upper()))
                .toList();
        return ref.isScalar()
                ? ""
                : "("
                        + String.join(
                                ",",
                                extents.isEmpty()
                                        ? Collections.nCopies(ref.subscripts().size(), ":")
                                        : extents)
                        + ")";
    }

    private static String keyword(Type type) {
        return switch (type) {
            case LOGICAL -> "logical";
            case INTEGER -> "integer";
            case LONG -> "integer*8";
            case SINGLE -> "real";
            case DOUBLE -> "double precision";
        };
    }
}
