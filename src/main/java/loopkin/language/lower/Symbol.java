package loopkin.language.lower;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.language.diagnostic.Problem;
import org.jspecify.annotations.Nullable;

/** A variable of the source. Its name in the IR is settled at its first use, when its rank is known too. */
final class Symbol {
    /** Where it is declared, outermost first. A name with no declaration is global. */
    enum Level {
        GLOBAL,
        FUNCTION,
        LOCAL;

        boolean isInside(Level other) {
            return this != other && (this == LOCAL || other == GLOBAL);
        }
    }

    static final int ANY_RANK = -1;

    final String spelling;
    final Level level;
    Type type;
    int rank = ANY_RANK;
    List<Variable.Extent> extents = List.of();
    /** The lower bounds that Fortran declares, which are known even where an upper one is not. */
    List<Expr> lowerBounds = List.of();

    /** The extents that its one ALLOCATE states. */
    List<Variable.Extent> allocated = List.of();

    /** Whether Fortran declares it with a last bound of {@code *}, or of 1 as old code does. */
    boolean assumedSize;

    boolean declared;
    boolean parameter;
    boolean pointer;
    /** Whether its declaration says that it is no pointer. */
    boolean byValue;

    /** Whether it is a member whose elements lie in its structure, so that a copy of that has its own. */
    boolean embedded;

    /** Whether it is one number, even if another variable of its name is an array. */
    boolean number;

    /** Whether it is a pointer parameter of C that is not {@code restrict}. */
    boolean mayOverlap;

    /** Whether it is an object that takes subscripts in round brackets. */
    boolean callable;

    /** Whether it keeps its value from one entry of its block to the next. */
    boolean saved;

    /** Whether a function that is called can reach it without being passed it, as one in COMMON. */
    boolean shared;

    boolean constant;

    /** A constant that the compiler replaces with its value. */
    boolean folded;

    /** Why it cannot be used whole, as when its values are neither numbers nor logicals; null where it can. */
    @Nullable
    Problem foreign;

    /** The name of its structure or class, or empty. */
    String structure = "";

    /** Whether it is an array that a loop makes anew in each iteration. */
    boolean scratch;

    /** The variable that it is a member of. */
    @Nullable
    Symbol whole;

    /** Each member is a variable of its own, under its path from the first dot. */
    final Map<String, Symbol> members = new LinkedHashMap<>();

    /** The symbols that stand for its lengths and bounds. */
    final Map<String, Symbol> lengths = new LinkedHashMap<>();
    /** Its type as written, if that is unsigned. */
    String unsignedType = "";

    /** Whether a pointer or a reference has been made another name for it. */
    boolean viewed;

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

    /** The names in the IR that it has so far, with those of its members. */
    Stream<String> names() {
        return Stream.concat(Stream.ofNullable(name), members.values().stream().flatMap(Symbol::names));
    }

    /** The symbols that change when it is given other storage. */
    Stream<String> lengthNames() {
        return Stream.concat(
                lengths.values().stream().flatMap(Symbol::names),
                members.values().stream().flatMap(Symbol::lengthNames));
    }
}
