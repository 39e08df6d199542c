package loopkin.language.directive;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import loopkin.ir.Expr;

/** What stands at one place of a {@link MarkedRoutine}, beside its statements. */
public sealed interface RoutineMark {
    /**
     * A construct begins. The same construct has a mark of its own wherever its function is inlined.
     *
     * @param listed for each variable of its clauses, the names in the IR that it stands for
     * @param pointees for each of those that is a pointer, the names of what it points at
     * @param undeclared those of them of which the text has no declaration in scope
     * @param locals the variables that are declared inside it, and are not static
     * @param values by their text, the expressions in its clauses that could be read
     * @param aliases the pairs of arrays that the text shows may be the same storage
     */
    record Begin(
            int id,
            Construct construct,
            Map<String, Set<String>> listed,
            Map<String, Set<String>> pointees,
            Set<String> undeclared,
            Set<String> locals,
            Map<String, Expr> values,
            Set<List<String>> aliases)
            implements RoutineMark {
        public OmpDirective directive() {
            return construct.directive();
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Begin begin && id == begin.id;
        }

        @Override
        public int hashCode() {
            return id;
        }
    }

    record End(int id) implements RoutineMark {}

    /** An output statement, whose items are evaluated just before. */
    record Output(String statement) implements RoutineMark {}

    /** An assertion outside every construct, which is taken to hold. */
    record Assertion(Expr condition) implements RoutineMark {}

    /** These variables are read by something that the IR leaves out, such as output or a return. */
    record Use(Set<String> names) implements RoutineMark {}

    /** {@code omp_set_num_threads} is called, with a number that may be one that cannot be read. */
    record TeamSize(Optional<Expr> threads) implements RoutineMark {}

    /** An array is allocated, with a lower and an upper bound for each subscript in turn. */
    record Allocation(String array, List<Expr> bounds) implements RoutineMark {}
}
