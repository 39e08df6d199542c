package loopkin.transform.parallel;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import loopkin.ir.Expr;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Drops the stores to a generated scalar that nothing reads, such as a pointer's place once its closed form is in use. */
public final class DeadScalars {
    private DeadScalars() {}

    public static List<Stmt> removed(List<Stmt> program) {
        Set<String> read = Stmts.reads(program).stream().map(Expr.Ref::name).collect(Collectors.toSet());
        Stmts.all(program, Stmt.Opaque.class).forEach(opaque -> read.addAll(opaque.reads()));
        return Lists.filter(
                program,
                statement -> !(statement instanceof Stmt.Assign store
                        && store.target().isScalar()
                        && store.target().isGenerated()
                        && !read.contains(store.target().name())));
    }
}
