package app.lote.ui.kit.controls;

import app.lote.support.Keyed;
import javafx.css.PseudoClass;
import javafx.scene.Node;

/** How a piece of news should strike the user. The style sheet has a colour for each. */
public enum Tone implements Keyed {
    QUIET,
    BUSY,
    GOOD,
    DOUBTFUL,
    BAD;

    public void applyTo(Node node) {
        for (Tone tone : values()) {
            node.pseudoClassStateChanged(PseudoClass.getPseudoClass(tone.key()), tone == this);
        }
    }
}
