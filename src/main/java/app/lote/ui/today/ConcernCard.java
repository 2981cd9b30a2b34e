package app.lote.ui.today;

import app.lote.model.catalog.ProductFilter;
import app.lote.model.shop.Shop;
import app.lote.service.Catalogs;
import app.lote.service.Concerns;
import app.lote.text.Message;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import java.util.stream.Collectors;

/** A card about the products that are on sale below cost, or that a shop goes on selling at a stock of 0. */
record ConcernCard(Concerns.Concern concern) implements NoteCard {
    private static final int MOST_NAMED = 5;

    @Override
    public String title(ScreenContext context) {
        Shop shop = concern.shop();
        int count = concern.skus().size();
        if (shop != null) {
            return context.text("ui.concern.at-zero", count, shop.name());
        }
        String catalog = concern.catalog().name();
        return context.catalogNote(catalog).isEmpty()
                ? context.text("ui.concern.below-cost", count)
                : context.text("ui.concern.below-cost.in", count, context.catalogName(catalog));
    }

    @Override
    public Message status() {
        String first =
                concern.skus().stream().limit(MOST_NAMED).map(UserText::oneLine).collect(Collectors.joining(", "));
        int more = concern.skus().size() - MOST_NAMED;
        return Message.of(
                concern.shop() == null ? "ui.concern.below-cost.text" : "ui.concern.at-zero.text",
                more > 0 ? Message.of("preview.and-more", first, more) : first);
    }

    @Override
    public List<LabelledAction> actions(ScreenContext context) {
        return List.of(
                new LabelledAction(
                        context.text("ui.report.products"),
                        () -> context.navigator().showProducts(concern.catalog().name(), filter())),
                new LabelledAction(context.text("ui.concern.dismiss"), () -> askToDismiss(context)));
    }

    /** With the very products that the card counts: others may have the same trouble, and have been dismissed. */
    private ProductFilter filter() {
        ProductFilter trouble = concern.shop() == null
                ? Catalogs.sellingBelowCost(concern.catalog().name()).filter()
                : ProductFilter.NONE;
        return trouble.withSkus(concern.skus());
    }

    private void askToDismiss(ScreenContext context) {
        context.ask(context.text("ui.concern.dismiss.heading", concern.skus().size()))
                .saying(context.text("ui.concern.dismiss.text"))
                .orElse(context.text("ui.cancel"))
                .offer(
                        context.text("ui.action.dismiss"),
                        () -> context.request(() -> context.lote().concerns().dismiss(concern)))
                .show();
    }
}
