package app.lote.ui.today;

import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierList;
import app.lote.service.supplier.ListSchedule;
import app.lote.text.Message;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.suppliers.SupplierCommands;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** A card about a supplier's link, which is no job: its next run. */
record LinkCard(Supplier supplier, SupplierList list, Message status) implements NoteCard {
    @Override
    public String title(ScreenContext context) {
        return titleOf(supplier, list, context);
    }

    static String titleOf(Supplier supplier, SupplierList list, ScreenContext context) {
        return supplier.lists().size() > 1
                ? context.text("ui.title.link.numbered", supplier.name(), list.number())
                : context.text("ui.title.link", supplier.name());
    }

    @Override
    public List<LabelledAction> actions(ScreenContext context) {
        return List.of(new LabelledAction(
                context.text("ui.action.get-now"), () -> new SupplierCommands(context).getList(supplier)));
    }

    @Override
    public Tone tone() {
        return Tone.QUIET;
    }

    @Override
    public Feather icon() {
        return Feather.CALENDAR;
    }

    static LinkCard of(ListSchedule.Upcoming run) {
        Supplier.Destination shop = run.supplier().defaults().publishTo();
        return new LinkCard(
                run.supplier(),
                run.list(),
                shop == null
                        ? Message.of("ui.waiting.link", run.due())
                        : Message.of("ui.waiting.link-to-shop", run.due(), shop.name()));
    }
}
