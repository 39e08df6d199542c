package loopkin.ir;

import java.util.List;
import java.util.Set;

/** A statement of a serial program or, with {@link Forall}, of an array program. */
public sealed interface Stmt {
    Origin origin();

    <R> R accept(Visitor<R> visitor);

    /** One method for each kind, so that a new kind fails to compile wherever it is not handled. */
    interface Visitor<R> {
        R assign(Assign assign);

        R reduce(Reduce reduce);

        R branch(If branch);

        R loop(Loop loop);

        R whileLoop(While loop);

        R exit(Break exit);

        R opaque(Opaque opaque);

        R forall(Forall forall);
    }

    /** The statement lists directly inside it. */
    default List<List<Stmt>> blocks() {
        return List.of();
    }

    /** Whether it is a serial loop, counted or not. */
    default boolean isLoop() {
        return this instanceof Loop || this instanceof While;
    }

    /** A statement that stores one value. */
    sealed interface Store extends Stmt {
        Expr.Ref target();

        Expr value();

        Store with(Origin origin, Expr.Ref target, Expr value);
    }

    /** Converts the value to the type of the target. */
    record Assign(Origin origin, Expr.Ref target, Expr value) implements Store {
        @Override
        public Assign with(Origin newOrigin, Expr.Ref newTarget, Expr newValue) {
            return new Assign(newOrigin, newTarget, newValue);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.assign(this);
        }
    }

    /**
     * {@code target = target op value}, in any order over the iterations. Inside a {@link Forall} the target is the same
     * in all of them, and is not touched if none runs.
     */
    record Reduce(Origin origin, Expr.Ref target, Reduction reduction, Expr value) implements Store {
        @Override
        public Reduce with(Origin newOrigin, Expr.Ref newTarget, Expr newValue) {
            return new Reduce(newOrigin, newTarget, reduction, newValue);
        }

        /** What one iteration does. */
        public Assign asAssign() {
            return new Assign(origin, target, reduction.combine(target, value));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.reduce(this);
        }
    }

    /** Its origin's span is that of its head. */
    record If(Origin origin, Expr condition, List<Stmt> whenTrue, List<Stmt> whenFalse) implements Stmt {
        public If {
            whenTrue = List.copyOf(whenTrue);
            whenFalse = List.copyOf(whenFalse);
        }

        @Override
        public List<List<Stmt>> blocks() {
            return List.of(whenTrue, whenFalse);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.branch(this);
        }
    }

    /**
     * A counted loop, whose body never writes its index. Its origin's span is that of its head.
     *
     * @param isDoall whether it was found to carry nothing but private variables, so that its iterations may run in any
     *     order. Running them in order gives the same result.
     */
    record Loop(Origin origin, Range range, List<Stmt> body, boolean isDoall) implements Stmt {
        public Loop {
            body = List.copyOf(body);
        }

        public Loop(Origin origin, Range range, List<Stmt> body) {
            this(origin, range, body, false);
        }

        public Loop asDoall() {
            return new Loop(origin, range, body, true);
        }

        public Loop withBody(List<Stmt> newBody) {
            return new Loop(origin, range, newBody, isDoall);
        }

        @Override
        public List<List<Stmt>> blocks() {
            return List.of(body);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.loop(this);
        }
    }

    /** Any loop that is not plainly counted, such as one whose body changes its index or its bound. */
    record While(Origin origin, Expr condition, List<Stmt> body) implements Stmt {
        public While {
            body = List.copyOf(body);
        }

        @Override
        public List<List<Stmt>> blocks() {
            return List.of(body);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.whileLoop(this);
        }
    }

    /** Leaves the nearest loop. */
    record Break(Origin origin) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.exit(this);
        }
    }

    /**
     * A statement whose effects are unknown, such as a call of {@code printf}. It keeps its place, so a loop that
     * may repeat it stays serial. The interpreter passes over it, and only paper notation can write it.
     *
     * @param text as the user typed it
     * @param ordered whether it is known that it must run in order, as output must; otherwise nothing is known
     * @param leaves whether it returns or ends the program, so that the interpreter stops there
     * @param reads the names of all that it may read
     * @param writes the names of all that it may write
     */
    record Opaque(Origin origin, String text, boolean ordered, boolean leaves, Set<String> reads, Set<String> writes)
            implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.opaque(this);
        }
    }

    /**
     * Array statements over the same ranges, outermost first; a range may depend on earlier ones. The body holds only
     * stores and IFs, and each runs for all iterations before the next begins. An assignment fetches all its operands
     * and subscripts, and then stores in iteration order, so the last write to an element stays. An IF evaluates its
     * head once for all iterations; then its first block runs where that was true, and then its second where it was false.
     */
    record Forall(Origin origin, List<Range> ranges, List<Stmt> body) implements Stmt {
        public Forall {
            ranges = List.copyOf(ranges);
            body = List.copyOf(body);
        }

        @Override
        public List<List<Stmt>> blocks() {
            return List.of(body);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.forall(this);
        }
    }
}
