package loopkin.ui.canvas;

/** Why a shape stands out, weakest first. The style sheets give each its colour. */
public enum Emphasis {
    LIT,
    SELECTED,
    CURSOR,
    /** The link that a move inverts. */
    COSTLY,
    /** The link that forbids a move. */
    FORBIDS
}
