package app.lote.ui.today;

import app.lote.service.pending.LikelyTies;
import app.lote.text.Message;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.Wish;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** A card about a supplier's offers whose names fit products and wait for the owner to confirm that, or were not compared. */
record TiesCard(LikelyTies.Ties ties) implements NoteCard {
    @Override
    public String title(ScreenContext context) {
        return context.text(
                ties.compared() ? "today.ties" : "today.uncompared",
                ties.count(),
                ties.supplier().name());
    }

    @Override
    public Message status() {
        return ties.compared() ? Message.of("today.ties.text", ties.count()) : Message.of("today.uncompared.text");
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
