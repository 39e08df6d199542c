package loopkin.transform.technique;

import java.util.List;
import java.util.Optional;
import loopkin.analysis.dependence.Distance;
import loopkin.ir.Expr;
import loopkin.ir.Reduction;

/** What a technique found and did, for the sentence that explains it. */
public sealed interface Finding {
    <R> R accept(Visitor<R> visitor);

    /** The scalar whose values it has put into this array, if any. */
    default Optional<Expr.Ref> scalarIn(String array) {
        return Optional.empty();
    }

    /** The variable whose last digits it may change, if any. */
    default Optional<Expr.Ref> rounded() {
        return Optional.empty();
    }

    private static Optional<Expr.Ref> roundedBy(Reduction reduction, Expr.Ref target) {
        return Optional.of(target)
                .filter(unused ->
                        target.type().isReal() && (reduction == Reduction.SUM || reduction == Reduction.PRODUCT));
    }

    /** One with a picture of its own. That of any other is the hierarchy of the loop that results. */
    sealed interface Pictured extends Finding {
        <R> R accept(PicturedVisitor<R> visitor);

        @Override
        default <R> R accept(Visitor<R> visitor) {
            return accept((PicturedVisitor<R>) visitor);
        }
    }

    /** One method for each kind that has a picture. */
    interface PicturedVisitor<R> {
        R wavefront(Wavefront found);

        R scanned(Scanned found);

        R packed(Packed found);

        R searched(Searched found);

        R binned(Binned found);

        R geometric(Geometric found);

        R overwritten(Overwritten found);
    }

    /** One method for each kind, so that a new kind fails to compile wherever it is not handled. */
    interface Visitor<R> extends PicturedVisitor<R> {
        R constant(Constant found);

        R induction(Induction found);

        R substituted(Substituted found);

        R reduced(Reduced found);

        R expanded(Expanded found);

        R exclusive(Exclusive found);

        R renamed(Renamed found);

        R split(Split found);

        R tested(Tested found);

        R interchanged(Interchanged found);

        R strips(Strips found);

        R running(Running found);

        R joined(Joined found);

        R counted(Counted found);
    }

    record Constant(String name, long value) implements Finding {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.constant(this);
        }
    }

    /** @param first its value in the first iteration: on entry where it carries itself, and otherwise as assigned */
    record Induction(Expr.Ref variable, Expr step, Expr first) implements Finding {
        @Override
        public Optional<Expr.Ref> rounded() {
            return roundedBy(Reduction.SUM, variable);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.induction(this);
        }
    }

    /** A scalar that was only a name for this value. */
    record Substituted(String name, Expr value) implements Finding {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.substituted(this);
        }
    }

    /** @param indices the scalars that record where the extreme was found */
    record Reduced(Expr.Ref target, Reduction reduction, List<String> indices) implements Finding {
        @Override
        public Optional<Expr.Ref> rounded() {
            return roundedBy(reduction, target);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.reduced(this);
        }
    }

    /** @param arrays one for each of its values that never meet; more than one means that it was also renamed */
    record Expanded(Expr.Ref scalar, List<String> arrays, Entry entry) implements Finding {
        /** What an iteration takes over from the one before. */
        public enum Entry {
            PRIVATE,
            WRAPS_AROUND,
            CARRIED
        }

        @Override
        public Optional<Expr.Ref> scalarIn(String array) {
            return Optional.of(scalar).filter(unused -> arrays.contains(array));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.expanded(this);
        }
    }

    /** Of two statements, by their names. */
    record Exclusive(int first, int second) implements Finding {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.exclusive(this);
        }
    }

    record Renamed(Expr.Ref value, String array) implements Finding {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.renamed(this);
        }
    }

    /** @param peeled whether the iteration at that index runs on its own */
    record Split(String index, Expr at, boolean peeled) implements Finding {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.split(this);
        }
    }

    record Tested(Expr condition) implements Finding {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.tested(this);
        }
    }

    record Interchanged(String outer, String inner) implements Finding {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.interchanged(this);
        }
    }

    /** @param statements by their names */
    record Strips(List<Integer> statements, long length) implements Finding {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.strips(this);
        }
    }

    /**
     * @param factors λ, which counts iterations as the distances do
     * @param name what sentences call the time: t, unless the nest has a t of its own
     * @param time λ·i, in the indices
     */
    record Wavefront(List<String> indices, List<Long> factors, String name, Expr time, List<List<Distance>> distances)
            implements Pictured {
        @Override
        public <R> R accept(PicturedVisitor<R> visitor) {
            return visitor.wavefront(this);
        }
    }

    /** @param reduction empty where a value is held from the last true guard */
    record Scanned(Expr.Ref target, Optional<Reduction> reduction) implements Pictured {
        @Override
        public Optional<Expr.Ref> rounded() {
            return reduction.flatMap(fold -> roundedBy(fold, target));
        }

        @Override
        public <R> R accept(PicturedVisitor<R> visitor) {
            return visitor.scanned(this);
        }
    }

    /** A scalar whose writes were gathered into one statement, which a scan can then take. */
    record Running(Expr.Ref scalar, String array) implements Finding {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.running(this);
        }

        @Override
        public Optional<Expr.Ref> scalarIn(String name) {
            return Optional.of(scalar).filter(unused -> array.equals(name));
        }
    }

    /** A value on a cycle was written out where the target is computed from it. */
    record Joined(Expr.Ref value, Expr.Ref target) implements Finding {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.joined(this);
        }
    }

    /** @param delayed the arrays whose stores wait until the loop has run */
    record Packed(Expr.Ref counter, String array, List<String> delayed) implements Pictured {
        @Override
        public <R> R accept(PicturedVisitor<R> visitor) {
            return visitor.packed(this);
        }

        @Override
        public Optional<Expr.Ref> scalarIn(String name) {
            return Optional.of(counter).filter(unused -> array.equals(name));
        }
    }

    record Searched(Expr condition, String stop) implements Pictured {
        @Override
        public <R> R accept(PicturedVisitor<R> visitor) {
            return visitor.searched(this);
        }
    }

    record Binned(Expr.Ref target, Reduction reduction) implements Pictured {
        @Override
        public Optional<Expr.Ref> rounded() {
            return roundedBy(reduction, target);
        }

        @Override
        public <R> R accept(PicturedVisitor<R> visitor) {
            return visitor.binned(this);
        }
    }

    record Geometric(Expr.Ref variable, Expr factor) implements Pictured {
        @Override
        public Optional<Expr.Ref> rounded() {
            return roundedBy(Reduction.PRODUCT, variable);
        }

        @Override
        public <R> R accept(PicturedVisitor<R> visitor) {
            return visitor.geometric(this);
        }
    }

    /** @param test the plain comparison that now heads the loop */
    record Counted(Expr test) implements Finding {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.counted(this);
        }
    }

    /** @param killer the name of the statement that overwrites it in the next iteration */
    record Overwritten(Expr.Ref value, String array, int killer) implements Pictured {
        @Override
        public <R> R accept(PicturedVisitor<R> visitor) {
            return visitor.overwritten(this);
        }
    }
}
