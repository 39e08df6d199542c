package loopkin.wording;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.analysis.body.BodyStatement;
import loopkin.backend.Listing;
import loopkin.backend.Paper;
import loopkin.ir.Expr;
import loopkin.ir.Lists;
import loopkin.ir.Notation;
import loopkin.ir.Operator;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.language.MemberShapes;
import loopkin.language.SourceFile;
import loopkin.language.rules.Dialect;

/** How code is spelled for the reader: in paper notation, or as the language of their own text spells it. */
public record SourceSpelling(Dialect dialect, MemberShapes members) {
    public static final SourceSpelling PAPER = new SourceSpelling(Dialect.PAPER);

    private static final Pattern DOTTED = Pattern.compile("\\.(LT|LE|GT|GE|EQ|NE|AND|OR|NOT)\\.");

    public SourceSpelling(Dialect dialect) {
        this(dialect, MemberShapes.NONE);
    }

    public static SourceSpelling of(SourceFile file) {
        return file.dialect() == Dialect.PAPER ? PAPER : new SourceSpelling(file.dialect(), file.members());
    }

    public String of(Expr expr) {
        return equals(PAPER)
                ? Notation.of(expr)
                : members.restore(new SourceExpressions(dialect, false).write(expr), dialect);
    }

    /** With no spaces in a sum, as in a subscript or a bound. */
    public String tight(Expr expr) {
        return equals(PAPER)
                ? Notation.of(expr)
                : members.restore(new SourceExpressions(dialect, true).write(expr), dialect);
    }

    public String of(BodyStatement statement) {
        return equals(PAPER)
                ? statement.text()
                : of(statement.target()) + " = "
                        + of(Stmts.evaluated(statement.store()).get(0));
    }

    public Listing serialProgram(List<? extends Stmt> program) {
        return equals(PAPER)
                ? Paper.of(program)
                : new Listing(new SourceStatements(dialect, 0)
                        .write(program)
                        .map(line ->
                                new Listing.Line(line.depth(), members.restore(line.text(), dialect), line.origin()))
                        .toList());
    }

    /** A reduction is spelled as the assignment that it was recognized in. */
    public boolean spellsAlike(List<Stmt> one, List<Stmt> other) {
        return one.equals(other)
                || serialProgram(one).text().equals(serialProgram(other).text());
    }

    /** Paper notation, with the source's brackets and signs. */
    public Listing arrayProgram(List<? extends Stmt> program) {
        Set<String> variables = Stmts.refs(program).stream().map(Expr.Ref::name).collect(Collectors.toSet());
        Set<String> typed = Stmts.all(program, Stmt.Opaque.class).stream()
                .map(Stmt.Opaque::text)
                .collect(Collectors.toSet());
        return new Listing(Lists.map(
                Paper.of(program).lines(),
                line -> typed.contains(line.text())
                        ? line
                        : new Listing.Line(line.depth(), respelled(line.text(), variables::contains), line.origin())));
    }

    /** Paper notation for what {@link #arrayProgram} writes. */
    public static String asPaper(String arrayProgram) {
        return SquareBrackets.toPaper(arrayProgram);
    }

    /** A line of paper notation about these statements. */
    public String respelled(String paper, List<? extends Stmt> about) {
        return respelled(paper, Stmts.refs(about).stream().map(Expr.Ref::name).collect(Collectors.toSet())::contains);
    }

    /** An element such as {@code a(1,2)}, as the nodes of a slice have it. */
    public String element(String paper) {
        return equals(PAPER)
                ? paper
                : respelled(paper, name -> paper.startsWith(name + "(") || !Notation.isFunction(name));
    }

    private String respelled(String paper, Predicate<String> isVariable) {
        return members.restore(
                dialect.isCLike()
                        ? SquareBrackets.respell(withSigns(paper), dialect == Dialect.PYTHON ? "," : "][", isVariable)
                        : withSigns(paper),
                dialect);
    }

    /** Paper notation with the source's signs for comparisons and logic. */
    public String withSigns(String paper) {
        return equals(PAPER)
                ? paper
                : DOTTED.matcher(paper).replaceAll(dotted -> {
                    Expr blank = Expr.Ref.scalar("", Type.INTEGER);
                    return of(
                            switch (dotted.group(1)) {
                                case "LT" -> new Expr.Binary(Operator.LESS, blank, blank);
                                case "LE" -> new Expr.Binary(Operator.LESS_EQUAL, blank, blank);
                                case "GT" -> new Expr.Binary(Operator.GREATER, blank, blank);
                                case "GE" -> new Expr.Binary(Operator.GREATER_EQUAL, blank, blank);
                                case "EQ" -> new Expr.Binary(Operator.EQUAL, blank, blank);
                                case "NE" -> new Expr.Binary(Operator.NOT_EQUAL, blank, blank);
                                case "AND" -> new Expr.Binary(Operator.AND, blank, blank);
                                case "OR" -> new Expr.Binary(Operator.OR, blank, blank);
                                default -> new Expr.Not(blank);
                            });
                });
    }

    /** The first line of a statement, without its brace. */
    public String head(Stmt statement) {
        return serialProgram(List.of(
                        Stmts.mapBlocks(statement, block -> statement instanceof Stmt.Forall ? block : List.of())))
                .lines()
                .get(0)
                .text()
                .replaceFirst(" ?[{;:]$", "");
    }

    public String list(List<Expr.Ref> refs) {
        return refs.stream().map(this::of).collect(Collectors.joining(", "));
    }
}
