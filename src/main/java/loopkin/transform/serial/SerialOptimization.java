package loopkin.transform.serial;

import loopkin.ir.Program;

/** The optimizations that keep a program serial. */
public enum SerialOptimization {
    HOISTING,
    STRENGTH_REDUCTION;

    public Improved improve(Program program) {
        return switch (this) {
            case HOISTING -> new Hoisting().over(program);
            case STRENGTH_REDUCTION -> new StrengthReduction().over(program);
        };
    }
}
