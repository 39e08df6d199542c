package loopkin.document.source;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.solver.Facts;
import loopkin.backend.Paper;
import loopkin.derivation.Analysis;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Program;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;
import loopkin.language.rules.Dialect;
import loopkin.transform.hand.Transformed;

/** Puts the transformed loops of an analysis into its text, in the place of those that they came from. */
public final class SourceRewriter {
    private final SourceFile file;
    private final SourceCode code;
    private final Program before;
    private final Transformed after;
    private final List<String> inserts = new ArrayList<>();
    private final StaleDirectives directives;

    private SourceRewriter(Analysis analysis, Transformed after) {
        this.file = analysis.file();
        this.code = file.dialect() == Dialect.FORTRAN
                ? SourceCode.of(analysis.source()).withoutCardNumbers()
                : SourceCode.of(analysis.source());
        this.before = analysis.untransformed().program();
        this.after = after;
        Stream<SourceLoop> changed = Stmts.all(before.body()).stream()
                .filter(this::isTouched)
                .flatMap(loop -> file.loops().stream()
                        .filter(own -> own.head().equals(loop.origin().span())));
        this.directives = new StaleDirectives(file, code, changed.toList());
    }

    /** The new text is read back, and refused unless it says what the transformed program does. */
    public static Rewritten rewrite(Analysis analysis) throws Unwritable {
        Optional<Transformed> after = analysis.transformed();
        return after.isEmpty()
                ? new Rewritten(analysis.source(), List.of(), Set.of())
                : new SourceRewriter(analysis, after.get()).rewrite();
    }

    private Rewritten rewrite() throws Unwritable {
        List<List<Stmt.Loop>> nests = new ArrayList<>();
        findNests(before.body(), nests);
        String text = file.text();
        // From the end, so that the offsets of the earlier ones hold.
        nests.sort(Comparator.comparingInt(nest -> -nest.get(0).origin().span().start()));
        for (List<Stmt.Loop> roots : nests) {
            try {
                text = rewrite(text, roots);
            } catch (Unwritable unwritable) {
                if (file.dialect() != Dialect.PAPER) {
                    throw unwritable;
                }
                text = inPaperNotation(text, roots);
            }
        }
        if (directives.strandsOne(text)) {
            throw new Unwritable();
        }
        return new Rewritten(text, List.copyOf(inserts), directives.fates());
    }

    private boolean isTouched(Stmt statement) {
        return statement instanceof Stmt.Loop
                && after.provenance().touched().contains(statement.origin().id());
    }

    /** The outermost loops that were changed. Neighbours go together, since they may have been fused. */
    private void findNests(List<Stmt> block, List<List<Stmt.Loop>> nests) {
        boolean joins = false;
        for (Stmt statement : block) {
            if (isTouched(statement)) {
                if (!joins) {
                    nests.add(new ArrayList<>());
                }
                nests.get(nests.size() - 1).add((Stmt.Loop) statement);
            } else {
                statement.blocks().forEach(inner -> findNests(inner, nests));
            }
            joins = isTouched(statement);
        }
    }

    private String rewrite(String text, List<Stmt.Loop> roots) throws Unwritable {
        Span head = roots.get(0).origin().span();
        Syntax syntax = Syntax.of(file.dialect(), head.in(code.bare()));
        Map<Integer, LoopText> loops = new LinkedHashMap<>();
        for (Stmt.Loop loop : Stmts.all(roots, Stmt.Loop.class)) {
            if (Stmts.all(List.of(loop)).stream().anyMatch(this::isTouched)) {
                loops.put(loop.origin().id(), LoopText.of(code, loop, inText(loop), syntax));
            }
        }
        List<Span> extents = roots.stream()
                .map(root ->
                        Objects.requireNonNull(loops.get(root.origin().id())).extent())
                .toList();
        Span region = extents.get(0).to(extents.get(extents.size() - 1).end());
        FortranUnit unit = new FortranUnit(file, code, region);
        Set<String> undeclared = before.variables().values().stream()
                .filter(variable -> !variable.declared())
                .map(Variable::name)
                .collect(Collectors.toSet());
        List<Stmt> made = guarded(madeOf(roots, region), roots.get(0));
        List<Stmt> block =
                syntax == Syntax.PYTHON || syntax == Syntax.PAPER ? made : Truncation.inBounds(made, Facts.NONE);
        String earlier = code.bare().substring(0, region.start());
        String indent = code.indent(region.start());
        boolean isImplicitlyTyped = syntax == Syntax.FORTRAN
                && unit.keepsImplicitTypes()
                && !Collections.disjoint(Stmts.changed(roots), undeclared);
        List<String> lines = new ArrayList<>(linesBetween(extents, indent, syntax));
        lines.addAll(new NestWriter(
                        code,
                        syntax,
                        after.provenance(),
                        loops,
                        added(loops.values(), isImplicitlyTyped),
                        undeclared,
                        inText(roots.get(0)).notes())
                .write(
                        block,
                        indent,
                        !earlier.isBlank() && !earlier.stripTrailing().matches("(?s).*[;{}]")));
        unit.sharedLabel().ifPresent(label -> lines.add("%-5s continue".formatted(label)));
        String written = withAllComments(lines, region);
        if (repeatsDeclaration(written, region.in(code.text()), syntax)
                || (syntax == Syntax.FORTRAN
                        && written.contains("end block")
                        && Stmts.written(block).stream().anyMatch(unit::blockWouldHide))) {
            throw new Unwritable();
        }
        boolean startsLine = code.text()
                .substring(code.lineStart(region.start()), region.start())
                .isBlank();
        int from = startsLine ? code.lineStart(region.start()) : region.start();
        int to = code.text().startsWith("\r", region.end() - 1) ? region.end() - 1 : region.end();
        if (code.text().substring(to, code.lineEnd(to)).isBlank()) {
            to += file.text().substring(to, code.lineEnd(to)).stripTrailing().length();
        }
        String inserted = startsLine ? written : written.stripLeading();
        String result = text.substring(0, from) + inserted + text.substring(to);
        requireSame(block, result, new Span(from, from + inserted.length(), 1, 1));
        inserts.add(0, directives.commentedOut(written));
        Span wide = directives.around(region);
        int start = Math.min(from, wide.start());
        int end = from + inserted.length() + Math.max(0, wide.end() - Math.max(to, region.end()));
        return result.substring(0, start)
                + directives.commentedOut(result.substring(start, end))
                + result.substring(end);
    }

    /**
     * A loop that has moved out may now start where the nest did not. It gets a test where that would show: its bound
     * needs a first row, as {@code a[0].length} does, or its index is read later.
     */
    private List<Stmt> guarded(List<Stmt> made, Stmt.Loop root) {
        Set<String> showing = new HashSet<>(Stmts.written(made));
        before.variables().keySet().stream()
                .filter(name -> file.dialect() != Dialect.FORTRAN && name.matches("len[1-9]_.*"))
                .forEach(showing::add);
        Predicate<Stmt> isRoot =
                loop -> after.provenance().source(loop) == root.origin().id();
        List<Stmt> guarded = new ArrayList<>();
        for (Stmt statement : made) {
            boolean shows = statement instanceof Stmt.Loop loop
                    && Lists.any(Stmts.all(List.of(loop)), isRoot)
                    && !root.range().dependsOn(showing)
                    && (loop.range().dependsOn(showing)
                            || (!isRoot.test(loop)
                                    && showing.contains(loop.range().index())));
            guarded.addAll(Stmts.when(
                    root.origin().as(Origin.Role.BOOKKEEPING),
                    shows ? root.range().runs() : Exprs.TRUE,
                    List.of(statement)));
        }
        return guarded;
    }

    /** The variables that the new text must declare. */
    private Map<String, Variable> added(Collection<LoopText> loops, boolean isImplicitlyTyped) {
        Map<String, Variable> added = new LinkedHashMap<>(after.program().variables());
        added.keySet().removeAll(before.variables().keySet());
        added.values()
                .removeIf(variable -> isImplicitlyTyped
                        && variable.rank() == 0
                        && variable.type() == Type.INTEGER
                        && variable.name().matches("(?i)[i-n].*")
                        && !FortranUnit.word(variable.name())
                                .matcher(code.bare())
                                .find());
        // The index of a DO CONCURRENT is the loop's own, and that of a DO is not.
        loops.stream()
                .filter(loop -> loop.head().bare().matches("(?is).*\\bconcurrent\\b.*"))
                .map(loop -> loop.loop().range())
                .forEach(range ->
                        added.put(range.index(), new Variable(range.index(), range.type(), 0, List.of(), true, true)));
        return added;
    }

    /** What stood between two loops now stands before them. */
    private List<String> linesBetween(List<Span> extents, String indent, Syntax syntax) {
        return IntStream.range(1, extents.size())
                .mapToObj(at -> code.text()
                        .substring(extents.get(at - 1).end(), extents.get(at).start()))
                .flatMap(String::lines)
                .filter(line -> !line.isBlank())
                .map(line -> line.startsWith(indent) || (syntax == Syntax.FORTRAN && line.matches("[cC*!].*"))
                        ? line
                        : indent + line.strip())
                .toList();
    }

    /** A comment that has found no place in the new lines stands above them. */
    private String withAllComments(List<String> lines, Span region) {
        Predicate<String> isKept = part -> Lists.any(lines, line -> line.contains(part.strip()));
        return Stream.concat(
                        code.comments(region.start(), region.end()).stream()
                                .filter(comment -> comment.lines().noneMatch(isKept))
                                .map(comment -> code.indent(region.start()) + comment),
                        lines.stream())
                .collect(Collectors.joining(code.newline()));
    }

    /** Each copy of a static variable would be one of its own, and no two labels of C, constructs of Fortran or arrays there may have one name. */
    private static boolean repeatsDeclaration(String written, String old, Syntax syntax) {
        Pattern once = Pattern.compile(
                "(?im)(?:^|[;{])\\s*+(?:static\\s++(?!const\\b)[^=;]*+|\\w++ *+: *+(?:do|if|select|block)\\b(?![^\\n]*[{;]))"
                        + (syntax == Syntax.C ? "|(?:^|[;{}])\\s*+(?!default\\b)[A-Za-z_]\\w*+:(?!:)" : "")
                        + (syntax == Syntax.FORTRAN ? "|\\b\\w+_each\\d*(?=\\()(?<=::.{1,200})" : ""));
        Function<String, List<String>> found = text -> once.matcher(text)
                .results()
                .map(match -> match.group().replaceAll("[\\s;{]", ""))
                .toList();
        List<String> now = found.apply(written);
        List<String> before = found.apply(old);
        return now.stream()
                .anyMatch(one -> Collections.frequency(now, one) > Math.max(1, Collections.frequency(before, one)));
    }

    /** Pseudocode comes in too many forms to imitate, so its loops are written afresh, under their comments. */
    private String inPaperNotation(String text, List<Stmt.Loop> roots) throws Unwritable {
        Span head = roots.get(0).origin().span();
        Span region = head.to(inText(roots.get(roots.size() - 1)).extent().end());
        List<Stmt> block = madeOf(roots, region);
        Stream<String> comments = code.comments(region.start(), region.end()).stream();
        String written =
                Stream.concat(comments, Paper.of(block).text().lines()).collect(Collectors.joining(code.newline()));
        // The number of the head's line goes with the loop.
        int lineStart = code.lineStart(region.start());
        int from =
                code.text().substring(lineStart, region.start()).matches("[\\s\\d().:]*") ? lineStart : region.start();
        String result = text.substring(0, from) + written + text.substring(region.end());
        requireSame(block, result, new Span(from, from + written.length(), 1, 1));
        inserts.add(0, written);
        return result;
    }

    private SourceLoop inText(Stmt.Loop loop) throws Unwritable {
        return file.loopAt(loop.origin().span()).orElseThrow(Unwritable::new);
    }

    /** The statements that have taken the place of some loops. */
    private List<Stmt> madeOf(List<Stmt.Loop> roots, Span region) {
        Set<Integer> own = Stmts.all(roots).stream()
                .map(statement -> statement.origin().id())
                .collect(Collectors.toSet());
        return within(
                after.program().body(),
                statement -> own.contains(after.provenance().source(statement))
                        || region.contains(statement.origin().span()));
    }

    /** The statements that pass a test, of the outermost block that has any. */
    private static List<Stmt> within(List<Stmt> block, Predicate<Stmt> test) {
        List<Stmt> own = block.stream().filter(test).toList();
        return !own.isEmpty()
                ? own
                : block.stream()
                        .flatMap(statement -> statement.blocks().stream())
                        .map(inner -> within(inner, test))
                        .filter(found -> !found.isEmpty())
                        .findFirst()
                        .orElse(List.of());
    }

    /** A macro can hide an index, and one statement of the text can be several of the program. */
    private void requireSame(List<Stmt> block, String text, Span region) throws Unwritable {
        Program read = SourceFile.read(text).loops().stream()
                .filter(loop -> region.contains(loop.head()))
                .flatMap(loop -> loop.routine().stream())
                .findFirst()
                .orElseThrow(Unwritable::new);
        List<Stmt> found = within(
                read.body(), statement -> region.contains(statement.origin().span()));
        Set<String> indices = Stream.of(block, found, before.body())
                .flatMap(some -> Stmts.all(some, Stmt.Loop.class).stream())
                .map(loop -> loop.range().index())
                .collect(Collectors.toSet());
        Predicate<String> isLocal = name -> !before.variables().containsKey(name) || !before.isResult(name);
        Fingerprint fingerprint = new Fingerprint(isLocal, indices);
        if (!fingerprint.of(block).equals(fingerprint.of(found))
                || Stmts.refs(found).stream().anyMatch(ref -> isOutOfScope(ref.name(), read))) {
            throw new Unwritable();
        }
    }

    /** Whether a use has been parted from its declaration, or another declaration hides an added array from it. */
    private boolean isOutOfScope(String name, Program read) {
        Variable was = before.variables().get(name);
        Variable is = read.variables().get(name);
        if (is == null || !file.dialect().isCLike()) {
            return false;
        }
        Variable first = after.program().variables().get(Variable.withoutNumber(name));
        return was != null
                ? was.declared() && was.local() && !is.declared() && file.dialect() != Dialect.PYTHON
                : first != null
                        && first.rank() > 0
                        && !first.name().equals(name)
                        && !before.variables().containsKey(first.name());
    }
}
