package loopkin.ir;

/** The built-in functions, under their names in paper notation. MIN, MAX, SIGN and ATAN2 take two arguments. */
public enum Intrinsic {
    ABS,
    MIN,
    MAX,
    /** The size of the first argument with the sign of the second. */
    SIGN,
    SQRT,
    EXP,
    LOG,
    LOG10,
    SIN,
    COS,
    TAN,
    ASIN,
    ACOS,
    ATAN,
    ATAN2,
    SINH,
    COSH,
    TANH,
    /** A real, as in C. Fortran's casts the result. So do CEILING and ANINT. */
    FLOOR,
    CEILING,
    /** Rounds halves away from zero. */
    ANINT;

    public int arity() {
        return this == MIN || this == MAX || this == SIGN || this == ATAN2 ? 2 : 1;
    }

    /** Whether integer arguments give an integer. */
    public boolean keepsIntegers() {
        return compareTo(SIGN) <= 0;
    }
}
