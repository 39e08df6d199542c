package loopkin.language.directive;

import java.util.Set;

/**
 * What the source says of one variable of the IR, as far as threads care.
 *
 * @param spelling its name in the source
 */
public record Declared(String spelling, Set<Trait> traits) {
    public enum Trait {
        /** A function that is called can reach it without being passed it. */
        GLOBAL,
        /** Its value can be seen after its function has returned. */
        OUTLIVES,
        /** On entry it holds what the last call left. */
        SAVED,
        /** Its name is a pointer, so that a private copy of it has the same elements. */
        POINTER,
        /** A pointer parameter that is not {@code restrict}. */
        MAY_OVERLAP,
        /** Nothing in the text limits its value on entry. */
        INPUT,
        /** Its value on entry is whatever a caller has given it. */
        ARGUMENT,
        /** No clause can name it, as for a member of a structure. */
        UNLISTABLE,
        /** An object such as a {@code std::vector}, of which a clause can name no element. */
        CONTAINER,
        /** A pointer or a reference is another name for it. */
        VIEWED,
        /** A Fortran array whose size its procedure does not know, so that it cannot be copied. */
        ASSUMED_SIZE,
        THREADPRIVATE,
        /** Under {@code default(none)}: a constant that the compiler puts in, a member of the class, or what may be either. */
        NEEDS_NO_CLAUSE,
        /** The reader made it up, so each thread has its own. */
        TEMPORARY
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }
}
