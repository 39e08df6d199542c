package loopkin.ir;

/** The type of a value, narrowest first. */
public enum Type {
    LOGICAL,
    INTEGER,
    LONG,
    SINGLE,
    DOUBLE;

    public boolean isInteger() {
        return this == INTEGER || this == LONG;
    }

    public boolean isReal() {
        return this == SINGLE || this == DOUBLE;
    }

    /** The type in which arithmetic on the two is done. A logical counts as the integer 0 or 1. */
    public Type join(Type other) {
        Type wider = compareTo(other) >= 0 ? this : other;
        return wider == LOGICAL ? INTEGER : wider;
    }
}
