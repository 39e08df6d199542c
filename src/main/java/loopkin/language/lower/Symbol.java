package loopkin.language.lower;

import java.util.List;
import loopkin.ir.Expr;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import org.jspecify.annotations.Nullable;

/** A variable of the source. Its name in the IR is settled at its first use, when its rank is known too. */
final class Symbol {
    /** Where it is declared, outermost first. A name with no declaration is global. */
    enum Level {
        GLOBAL,
        FUNCTION,
        LOCAL
    }

    static final int ANY_RANK = -1;

    final String spelling;
    final Level level;
    Type type;
    int rank = ANY_RANK;
    List<Variable.Extent> extents = List.of();
    /** The lower bounds that Fortran declares, which are known even where an upper one is not. */
    List<Expr> lowerBounds = List.of();

    boolean declared;
    boolean parameter;
    boolean pointer;
    /** Whether its values are neither numbers nor logicals. */
    boolean foreign;
    /** Its type as written, if that is unsigned. */
    String unsignedType = "";

    boolean assigned;
    /** Whether its name in the IR also serves a variable that outlives the loops. */
    boolean outlives;
    /** When its scope opened and closed, counted in scopes closed before. */
    int opened;

    int closed = Integer.MAX_VALUE;

    @Nullable
    String name;

    Symbol(String spelling, Level level, Type type) {
        this.spelling = spelling;
        this.level = level;
        this.type = type;
    }

    boolean isArray() {
        return rank > 0 || pointer;
    }
}
