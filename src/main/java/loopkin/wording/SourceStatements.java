package loopkin.wording;

import java.util.List;
import java.util.stream.Stream;
import loopkin.backend.Listing;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.language.rules.Dialect;

/** Writes serial statements as a user of one language would type them, to be read and not compiled. */
record SourceStatements(Dialect dialect, int depth) implements Stmt.Visitor<Stream<Listing.Line>> {
    Stream<Listing.Line> write(List<? extends Stmt> block) {
        return block.stream().flatMap(statement -> statement.accept(this));
    }

    private String pick(String c, String fortran, String python) {
        return new SourceExpressions(dialect, false).pick(c, fortran, python);
    }

    private String code(Expr expr) {
        return new SourceExpressions(dialect, false).write(expr);
    }

    private String bound(Expr expr) {
        return new SourceExpressions(dialect, true).write(expr);
    }

    private Stream<Listing.Line> line(String text, Stmt statement) {
        return Stream.of(new Listing.Line(depth, text, statement.origin()));
    }

    private Stream<Listing.Line> block(String head, Stmt statement, List<Stmt> body) {
        return Stream.concat(line(head, statement), new SourceStatements(dialect, depth + 1).write(body));
    }

    private Stream<Listing.Line> ended(Stream<Listing.Line> lines, String keyword) {
        return dialect == Dialect.PYTHON
                ? lines
                : Stream.concat(lines, Stream.of(new Listing.Line(depth, pick("}", "end " + keyword, ""), null)));
    }

    @Override
    public Stream<Listing.Line> assign(Stmt.Assign assign) {
        return line(code(assign.target()) + " = " + code(assign.value()) + pick(";", "", ""), assign);
    }

    @Override
    public Stream<Listing.Line> reduce(Stmt.Reduce reduce) {
        return assign(reduce.asAssign());
    }

    @Override
    public Stream<Listing.Line> branch(Stmt.If branch) {
        String head = pick("if (%s) {", "if (%s) then", "if %s:").formatted(code(branch.condition()));
        Stream<Listing.Line> first = block(head, branch, branch.whenTrue());
        Stream<Listing.Line> second = block(pick("} else {", "else", "else:"), branch, branch.whenFalse());
        return ended(branch.whenFalse().isEmpty() ? first : Stream.concat(first, second), "if");
    }

    @Override
    public Stream<Listing.Line> loop(Stmt.Loop loop) {
        Range range = loop.range();
        boolean down = range.constantStep().orElse(1) < 0;
        String index = range.index();
        String first = bound(range.first());
        String beyond = bound(Exprs.plus(range.last(), Exprs.of(down ? -1 : 1)));
        String last = bound(range.last());
        String step = range.step().equals(Exprs.ONE) ? "" : ", " + bound(range.step());
        String test =
                beyond.length() < last.length() ? (down ? " > " : " < ") + beyond : (down ? " >= " : " <= ") + last;
        String update = range.hasUnitStep() ? (down ? "--" : "++") : " += " + bound(range.step());
        String head = pick(
                "for (" + index + " = " + first + "; " + index + test + "; " + index + update + ") {",
                "do " + index + " = " + first + ", " + last + step,
                "for " + index + " in range(" + first + ", " + beyond + step + "):");
        return ended(block(head, loop, loop.body()), "do");
    }

    @Override
    public Stream<Listing.Line> whileLoop(Stmt.While loop) {
        String head = pick("while (%s) {", "do while (%s)", "while %s:").formatted(code(loop.condition()));
        return ended(block(head, loop, loop.body()), "do");
    }

    @Override
    public Stream<Listing.Line> exit(Stmt.Break exit) {
        return line(pick("break;", "exit", "break"), exit);
    }

    @Override
    public Stream<Listing.Line> opaque(Stmt.Opaque opaque) {
        return line(opaque.text(), opaque);
    }

    /** No source language has array statements as the method writes them. */
    @Override
    public Stream<Listing.Line> forall(Stmt.Forall forall) {
        return new SourceSpelling(dialect)
                .arrayProgram(List.of(forall)).lines().stream()
                        .map(line -> new Listing.Line(depth + line.depth(), line.text(), line.origin()));
    }
}
