package app.lote.ui.today;

import app.lote.text.Message;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.navigation.ScreenContext;
import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A card about something that is no job. Two that are equal show the same, so the screen keeps the one that it has. */
sealed interface NoteCard extends Card
        permits BacklogCard, TiesCard, UndeliveredCard, LinkCard, WarningCard, ConcernCard, StockWordsCard {
    String title(ScreenContext context);

    Message status();

    List<LabelledAction> actions(ScreenContext context);

    default Tone tone() {
        return Tone.DOUBTFUL;
    }

    default Feather icon() {
        return tone().icon();
    }

    default Node view(ScreenContext context) {
        FontIcon icon = new FontIcon(icon());
        icon.getStyleClass().add("mark");
        String title = title(context);
        VBox words = new VBox(
                3, new Prose(title, Styles.TEXT_BOLD), new Prose(context.texts().get(status())));
        words.setPrefWidth(0);
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox buttons = new HBox();
        buttons.getStyleClass().add("row");
        actions(context).forEach(action -> buttons.getChildren().add(action.buttonOn(title, context.texts())));
        HBox card = new HBox(icon, words, buttons);
        card.getStyleClass().addAll("job-card", "note-card");
        tone().applyTo(card);
        if (tone() == Tone.BUSY) {
            buttons.getChildren().get(0).getStyleClass().addAll(Styles.ACCENT, "first");
        }
        return card;
    }
}
