package loopkin.language.lower;

import java.util.HashMap;
import java.util.Map;
import loopkin.ir.Type;

/** What one pass learns too late to use, and hands to the next. */
final class Hindsight {
    /** For each undeclared name, the type that holds all that is assigned to it. */
    final Map<String, Type> assigned = new HashMap<>();

    /** For a name that several variables want, the outermost of them, which gets it. */
    final Map<String, Symbol.Level> reserved = new HashMap<>();
}
