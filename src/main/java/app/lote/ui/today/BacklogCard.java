package app.lote.ui.today;

import app.lote.model.shop.Backlog;
import app.lote.service.pending.UnsentChanges;
import app.lote.text.Message;
import app.lote.ui.jobs.JobCommands;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;

/** A card about the prices and stocks that are not in a shop yet. */
public record BacklogCard(UnsentChanges.Unsent unsent) implements NoteCard {
    /** Those that the window shows; none until they have been counted. */
    public static ObservableValue<List<BacklogCard>> watch(ScreenContext context) {
        ObservableValue<List<UnsentChanges.Unsent>> all =
                context.watch(context.queue().unsent()).orElse(List.of());
        return context.scope()
                .flatMap(scope -> all.map(shops -> shops.stream()
                        .filter(one -> scope.shows(one.shop().catalog()))
                        .map(BacklogCard::new)
                        .toList()));
    }

    @Override
    public String title(ScreenContext context) {
        Backlog backlog = unsent.backlog();
        if (backlog.prices() + backlog.stocks() == 0) {
            return context.text(
                    "today.backlog.restated", backlog.restated(), unsent.shop().name());
        }
        Message prices = Message.of("shopui.prices", backlog.prices());
        Message stocks = Message.of("shopui.stocks", backlog.stocks());
        Message what = backlog.stocks() == 0
                ? prices
                : backlog.prices() == 0 ? stocks : Message.of("shopui.both", prices, stocks);
        return context.text(
                "shopui.backlog",
                what,
                backlog.prices() + backlog.stocks(),
                unsent.shop().name());
    }

    @Override
    public Message status() {
        Backlog backlog = unsent.backlog();
        if (backlog.prices() + backlog.stocks() == 0) {
            return Message.of("today.backlog.restated.text");
        }
        return backlog.restated() > 0
                ? Message.of("today.backlog.also-restated", backlog.restated())
                : Message.of("today.backlog.text");
    }

    @Override
    public Tone tone() {
        return Tone.BUSY;
    }

    @Override
    public Feather icon() {
        return Feather.UPLOAD_CLOUD;
    }

    @Override
    public List<LabelledAction> actions(ScreenContext context) {
        return List.of(new LabelledAction(
                context.text("shopui.review"),
                () -> new JobCommands(context).reviewShop(unsent.shop().name())));
    }
}
