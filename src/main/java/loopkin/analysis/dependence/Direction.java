package loopkin.analysis.dependence;

/** How the source's iteration of one loop compares with the sink's. */
public enum Direction {
    EARLIER("<"),
    SAME("="),
    LATER(">"),
    ANY("*");

    private final String symbol;

    Direction(String symbol) {
        this.symbol = symbol;
    }

    static Direction of(long distance) {
        return distance == 0 ? SAME : distance > 0 ? EARLIER : LATER;
    }

    public String symbol() {
        return symbol;
    }

    public Direction reversed() {
        return switch (this) {
            case EARLIER -> LATER;
            case LATER -> EARLIER;
            default -> this;
        };
    }
}
