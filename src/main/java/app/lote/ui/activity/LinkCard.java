package app.lote.ui.activity;

import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierList;
import app.lote.service.supplier.LinkSchedule;
import app.lote.text.Message;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.suppliers.SupplierCommands;
import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A card about a supplier's link, which is no job: its next run, or a list that has stopped changing. */
record LinkCard(Supplier supplier, SupplierList list, Message status, boolean warns) {
    static List<LinkCard> in(CardGroup group, QueueSnapshot now) {
        return switch (group) {
            case ATTENTION ->
                now.warnings().stream()
                        .map(warning -> new LinkCard(warning.supplier(), warning.list(), warning.message(), true))
                        .toList();
            case NEXT -> now.upcoming().stream().map(LinkCard::of).toList();
            case NOW, DONE -> List.of();
        };
    }

    Node view(ScreenContext context) {
        FontIcon icon = new FontIcon(warns ? Tone.DOUBTFUL.icon() : Feather.CALENDAR);
        icon.getStyleClass().add("mark");
        String title = context.text("ui.title.link", supplier.name());
        VBox words = new VBox(
                3, new Prose(title, Styles.TEXT_BOLD), new Prose(context.texts().get(status)));
        words.setPrefWidth(0);
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox buttons = new HBox();
        buttons.getStyleClass().add("row");
        actions(context).forEach(action -> buttons.getChildren().add(action.buttonOn(title, context.texts())));
        HBox card = new HBox(icon, words, buttons);
        card.getStyleClass().addAll("job-card", "link-card");
        (warns ? Tone.DOUBTFUL : Tone.QUIET).applyTo(card);
        return card;
    }

    private List<LabelledAction> actions(ScreenContext context) {
        if (!warns) {
            return List.of(new LabelledAction(
                    context.text("ui.action.get-now"), () -> new SupplierCommands(context).getList(supplier)));
        }
        return List.of(
                new LabelledAction(
                        context.text("ui.action.mend-link"),
                        () -> context.navigator().go(Place.Screen.CONNECTIONS)),
                new LabelledAction(
                        context.text("ui.action.dismiss"),
                        () -> context.request(() -> context.lote().links().dismissWarning(supplier, list))));
    }

    private static LinkCard of(LinkSchedule.Upcoming run) {
        Supplier.Destination shop = run.supplier().defaults().publishTo();
        return new LinkCard(
                run.supplier(),
                run.list(),
                shop == null
                        ? Message.of("ui.waiting.link", run.due())
                        : Message.of("ui.waiting.link-to-shop", run.due(), shop.name()),
                false);
    }
}
