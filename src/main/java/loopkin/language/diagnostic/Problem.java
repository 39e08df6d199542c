package loopkin.language.diagnostic;

/** What a diagnostic reports. The comments name its details. */
public enum Problem {
    EMPTY,
    /** The limit's name, and its value. */
    LIMIT,
    /** The character. */
    STRAY_CHARACTER,
    /** The text that was met. */
    UNEXPECTED,
    /** The text after which more must come. */
    UNFINISHED,
    /** The opener, and what would close it. */
    UNCLOSED,
    /** The closer. */
    UNOPENED,
    MISSING_BODY,
    MISSING_VALUE,
    LOOP_HEAD,
    NEEDS_BRACKETS,
    NO_EFFECT,
    NOT_ASSIGNABLE,
    /** The number. */
    BAD_NUMBER,
    /** The name, its number of subscripts here, and that elsewhere. */
    RANK,
    SCALAR_AND_ARRAY,
    /** The function, and how many arguments it takes. */
    ARGUMENTS,
    NOT_INTEGER,
    ZERO_STEP,
    /** The index. */
    INDEX_WRITTEN,
    /** The two lengths. */
    NOT_CONFORMING,
    SECTION_SHAPE,
    SECTION_NEEDED,

    MISPLACED_SECTION,
    /** The array. */
    UNKNOWN_EXTENT,
    NOT_ARRAY_STATEMENT,
    POINTER_ARITHMETIC,
    /** The pointer. */
    ALIAS,
    /** The function. */
    CALL_WITH_EFFECTS,
    /** The function. */
    RECURSION,
    /** The function. */
    NOT_TAIL_CALL,
    /** The function. */
    NO_RESULT,
    INNER_FUNCTION,
    CONDITIONAL_EFFECT,
    /** The label. */
    BACKWARD_GOTO,
    /** The label. */
    NO_LABEL,
    JUMP_OUT,
    JUMP_IN,
    OUTSIDE_LOOP,
    /** The function. */
    IN_ORDER,
    /** The function. */
    CALL_NOT_READ,
    /** The array. */
    WHOLE_ARRAY,
    /** The array. */
    NEW_STORAGE,
    SWAPPED,
    /** The array. */
    SHARED_ROWS,
    /** The array. */
    ROWS_MAY_REPEAT,
    /** The variable. */
    VOLATILE,
    /** The two arrays. */
    MAY_OVERLAP,
    UNREACHABLE,
    /** The variable. */
    FOREIGN_TYPE,
    LEAVES_PROGRAM,
    NEGATIVE_INDEX,
    BECOMES_NEGATIVE,
    /** The text. */
    UNSUPPORTED,

    // The rest are notes.
    /** The name. */
    READ_AS_ARRAY,
    /** The name. */
    READ_AS_FUNCTION,
    /** The name. */
    AMBIGUOUS_NAME,
    /** The spelling here, and the one that it is taken for. */
    SAME_NAME,
    /** The two spellings. */
    DIFFERENT_NAMES,
    /** The type. */
    UNKNOWN_TYPE,
    UNSEEN_MODULE,
    /** The name, and its type. */
    WRAP_AROUND,
    /** The index. */
    REAL_BOUND,
    /** The pointer. */
    WALKING_POINTER,
    /** The array, and the symbol that stands for its length. */
    LENGTH_SYMBOL,
    /** What is left out. */
    SKIPPED,
    /** The array. */
    VALUES_IGNORED,
    /** The function. */
    TAIL_CALL,
    /** The array that is written, and the others. */
    NO_OVERLAP,
    /** The two parameters. */
    SAME_ARRAY,
    READ_AS_COMMENT,
    CONDITIONAL_LINE,
    /** The subscript, and the array. */
    FROM_THE_END,
    /** The statement. */
    PASSED_OVER,
    CONDITION_ASSUMED,
    ONE_STATEMENT_BODY;

    /** Such a note bears on all of a function, wherever it stands. */
    public boolean isGuessedType() {
        return this == UNKNOWN_TYPE || this == UNSEEN_MODULE;
    }
}
