package loopkin.figure.drawing;

/** A place in a drawing. The unit is a screen pixel at full size, and y grows downwards. */
public record Point(double x, double y) {
    public Point moved(double dx, double dy) {
        return new Point(x + dx, y + dy);
    }

    public double distance(Point other) {
        return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }

    /** The point that lies the given fraction of the way to another. */
    public Point towards(Point other, double fraction) {
        return new Point(x + (other.x - x) * fraction, y + (other.y - y) * fraction);
    }
}
