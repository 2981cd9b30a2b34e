package app.lote.ui.today;

import app.lote.service.pending.LikelyTies;
import app.lote.text.Message;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.Wish;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** A card about a supplier's offers whose names fit products, and that wait for the owner to confirm that. */
record TiesCard(LikelyTies.Ties ties) implements NoteCard {
    @Override
    public String title(ScreenContext context) {
        return context.text("today.ties", ties.count(), ties.supplier().name());
    }

    @Override
    public Message status() {
        return Message.of("today.ties.text", ties.count());
    }

    @Override
    public Feather icon() {
        return Feather.LINK;
    }

    @Override
    public List<LabelledAction> actions(ScreenContext context) {
        return List.of(new LabelledAction(
                context.text("today.ties.review"),
                () -> context.navigator().go(new Wish.SupplierTies(ties.supplier()))));
    }
}
