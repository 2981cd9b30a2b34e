package app.lote.benchmark;

import app.lote.model.job.JobStatus;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierChoice;
import app.lote.queue.Caller;
import app.lote.service.shop.ShopFixture;
import app.lote.testing.LoteFixture;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;

/** Opening Today and History, and how soon Today and Products have their new figures once a list of 11,000 rows has ended. */
record TodayWorkload(TimedWindow window, LoteFixture lote) {
    private static final String BACKLOG = "not in your shop";

    void run() {
        window.await(() -> window.press("Today"), this::isComplete);
        leave();
        window.time("open Today", () -> window.press("Today"), this::isComplete);
        window.time(
                "open History",
                () -> window.press("History"),
                () -> window.shows("Any outcome") && window.shows("’s list, "));
        leave();
        importNextList();
        // These wait for the counts that the window has started, or make them.
        CompletableFuture<?> counted = CompletableFuture.allOf(
                CompletableFuture.runAsync(lote.services().concerns()::all, task -> new Thread(task).start()),
                CompletableFuture.runAsync(
                        () -> lote.services().shops().backlog(ShopFixture.NAME), task -> new Thread(task).start()));
        CompletableFuture<?> drawn = counted.thenRun(() -> Platform.runLater(Platform::requestNextPulse));
        window.timeAtOnce("open Today just after a list", () -> window.press("Today"), this::isComplete);
        window.timeAtOnce("then, its new figures", () -> {}, counted::isDone);
        drawn.join();
        window.timeAtOnce("then, open Products", () -> window.press("Products"), () -> window.shows("of 100,000"));
        window.timeAtOnce("then, search", () -> window.type("search", LargeShop.sku(7)), () -> window.shows("1 row"));
        window.await(() -> window.type("search", ""), () -> window.shows("of 100,000"));
        leave();
    }

    boolean isComplete() {
        return window.shows("your attention") && window.shows("below cost") && window.shows(BACKLOG);
    }

    private void leave() {
        window.await(() -> window.press("Settings"), () -> window.shows("Price sources"));
    }

    /** Each run takes another supplier, so there can be ten. */
    private void importNextList() {
        List<JobStatus> jobs = lote.jobs().recent(1);
        int index = (int) (jobs.get(jobs.size() - 1).id() % LargeShop.SUPPLIERS.size());
        Supplier supplier = lote.services().suppliers().get(LargeShop.SUPPLIERS.get(index));
        JobStatus list = lote.services()
                .imports()
                .file(
                        lote.file(LargeShop.listOf(index, 3)),
                        supplier.options(),
                        SupplierChoice.of(supplier),
                        Duration.ZERO,
                        Caller.WINDOW);
        lote.until(list.id(), job -> !job.state().isActive());
    }
}
