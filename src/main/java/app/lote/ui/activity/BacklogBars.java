package app.lote.ui.activity;

import app.lote.model.job.JobStatus;
import app.lote.model.shop.Backlog;
import app.lote.model.shop.Shop;
import app.lote.text.Message;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.navigation.ScreenContext;
import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** A bar for each shop that lacks some of its catalog's prices and stocks. */
public final class BacklogBars {
    private final ScreenContext context;
    private final AsyncAction counting;
    private final VBox bars = new VBox();
    private final Map<Waiting, Node> views = new HashMap<>();

    private record Waiting(String shop, Backlog backlog) {}

    public BacklogBars(ScreenContext context) {
        this.context = context;
        this.counting = context.errand();
    }

    public Node view() {
        Bind.shown(bars, context.showing());
        context.watch(context.activity().snapshot()).subscribe(this::count);
        return bars;
    }

    /** Counting reads a whole catalog, so it waits while a job is changing that catalog or sending it. */
    private void count(QueueSnapshot now) {
        List<String> settled = now.shops().stream()
                .filter(shop -> now.jobs().stream().noneMatch(job -> isAtWorkOn(shop, job)))
                .map(Shop::name)
                .toList();
        counting.latest(
                () -> settled.stream()
                        .map(shop -> new Waiting(shop, context.lote().shops().backlog(shop)))
                        .filter(waiting -> !waiting.backlog().isEmpty())
                        .toList(),
                waiting -> {
                    views.keySet().retainAll(waiting);
                    Bind.children(
                            bars,
                            waiting.stream()
                                    .map(one -> views.computeIfAbsent(one, this::bar))
                                    .toList());
                });
    }

    private boolean isAtWorkOn(Shop shop, JobStatus job) {
        return job.state().isActive()
                && !job.isDryRun()
                && job.job().catalog().id() == shop.catalog().id()
                && !job.schedule().notBefore().isAfter(context.lote().clock().instant());
    }

    private Node bar(Waiting waiting) {
        Backlog backlog = waiting.backlog();
        Message prices = Message.of("shopui.prices", backlog.prices());
        Message stocks = Message.of("shopui.stocks", backlog.stocks());
        Message what = backlog.stocks() == 0
                ? prices
                : backlog.prices() == 0 ? stocks : Message.of("shopui.both", prices, stocks);
        Node bar = new ActivityBar(
                        new SimpleStringProperty(context.text(
                                "shopui.backlog", what, backlog.prices() + backlog.stocks(), waiting.shop())),
                        new LabelledAction(
                                context.text("shopui.review"),
                                () -> new JobCommands(context).reviewShop(waiting.shop())))
                .view(Styles.ACCENT);
        Tone.BUSY.applyTo(bar);
        return bar;
    }
}
