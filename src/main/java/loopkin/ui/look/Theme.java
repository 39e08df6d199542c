package loopkin.ui.look;

import loopkin.figure.drawing.Palette;

/** A style sheet of styles/, with the palette that pictures take beside it. */
public enum Theme {
    LIGHT(Palette.LIGHT),
    DARK(Palette.DARK),
    CONTRAST(Palette.HIGH_CONTRAST);

    private final Palette palette;

    Theme(Palette palette) {
        this.palette = palette;
    }

    public Palette palette() {
        return palette;
    }
}
