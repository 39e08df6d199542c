package loopkin.analysis.dependence;

/** Two references to one array, at least one of them a write, that no two instances share an element through. */
public record Independence(Access first, Access second, Proof proof) {}
