package app.lote.ui.activity;

import app.lote.model.job.JobStatus;
import app.lote.model.shop.Backlog;
import app.lote.model.shop.Shop;
import app.lote.text.Message;
import app.lote.ui.jobs.JobCommands;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.navigation.ScreenContext;
import atlantafx.base.theme.Styles;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
        this.counting = context.asyncAction();
    }

    public Node view() {
        Bind.shown(bars, context.showing());
        context.watch(context.activity().snapshot()).subscribe(this::count);
        return bars;
    }

    /**
     * Counting reads a whole catalog, so a bar keeps its figures while a job is changing that catalog. It leaves while its
     * shop is being pulled or published to.
     */
    private void count(QueueSnapshot now) {
        List<Shop> shops = now.shops().stream()
                .filter(shop -> atWorkOn(shop, now).noneMatch(job -> job.shop() != null))
                .toList();
        Set<Shop> changing = shops.stream()
                .filter(shop -> atWorkOn(shop, now).findAny().isPresent())
                .collect(Collectors.toSet());
        List<Waiting> shown = List.copyOf(views.keySet());
        counting.latest(
                () -> shops.stream()
                        .flatMap(shop -> changing.contains(shop)
                                ? shown.stream()
                                        .filter(waiting -> waiting.shop().equals(shop.name()))
                                : Stream.of(new Waiting(
                                        shop.name(), context.lote().shops().backlog(shop.name()))))
                        .filter(waiting -> !waiting.backlog().isEmpty())
                        .toList(),
                this::show);
    }

    private Stream<JobStatus> atWorkOn(Shop shop, QueueSnapshot now) {
        Instant time = context.lote().clock().instant();
        return now.jobs().stream()
                .filter(job -> job.state().isActive()
                        && !job.isDryRun()
                        && job.job().catalog().id() == shop.catalog().id()
                        && !job.schedule().notBefore().isAfter(time));
    }

    private void show(List<Waiting> waiting) {
        views.keySet().retainAll(waiting);
        Bind.children(
                bars,
                waiting.stream()
                        .map(one -> views.computeIfAbsent(one, this::bar))
                        .toList());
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
