package app.lote.ui.kit.controls;

import app.lote.support.Keyed;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;

/** How a piece of news should strike the user. The style sheet has a colour for each. */
public enum Tone implements Keyed {
    QUIET,
    BUSY,
    GOOD,
    DOUBTFUL,
    BAD;

    /** Only good news gets a tick. */
    public Feather icon() {
        return switch (this) {
            case QUIET, BUSY -> Feather.INFO;
            case GOOD -> Feather.CHECK_CIRCLE;
            case DOUBTFUL -> Feather.ALERT_TRIANGLE;
            case BAD -> Feather.ALERT_CIRCLE;
        };
    }

    public void applyTo(Node node) {
        for (Tone tone : values()) {
            node.pseudoClassStateChanged(PseudoClass.getPseudoClass(tone.key()), tone == this);
        }
    }
}
