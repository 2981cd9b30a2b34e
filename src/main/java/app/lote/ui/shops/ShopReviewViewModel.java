package app.lote.ui.shops;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Problem;
import app.lote.model.shop.ReviewRow;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.ShopValues;
import app.lote.queue.Caller;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Pager;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.review.Difference;
import app.lote.ui.review.Review;
import app.lote.ui.review.TickColumn;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A publish's dry run, from when it is queued until the user sends the ticked rows. All but the held ones start ticked. */
final class ShopReviewViewModel {
    final ObjectProperty<Set<String>> ticked = new SimpleObjectProperty<>(Set.of());
    private final ScreenContext context;
    private final long dryRun;
    private final AsyncAction following;
    private final AsyncAction reading;
    private final AsyncAction sending;
    private final ObjectProperty<JobStatus> job = new SimpleObjectProperty<>();
    private final ObjectProperty<Result> result = new SimpleObjectProperty<>();
    private final Pager<Review.Line> changes;
    private final Pager<Problem> skipped;

    /** What the dry run has found: the rows that can be sent, and how many it left alone. */
    record Result(List<ReviewRow> rows, int skipped) {
        List<String> heldKeys() {
            return rows.stream()
                    .filter(ReviewRow::isHeld)
                    .map(ShopReviewViewModel::keyOf)
                    .toList();
        }

        /** Of the rows for that field that are not held. */
        List<String> keysOf(ShopField field) {
            return rows.stream()
                    .filter(row -> !row.isHeld() && row.field().source() == field)
                    .map(ShopReviewViewModel::keyOf)
                    .toList();
        }
    }

    ShopReviewViewModel(ScreenContext context, long dryRun) {
        this.context = context;
        this.dryRun = dryRun;
        following = context.asyncAction();
        reading = context.asyncAction();
        sending = context.asyncAction();
        changes = new Pager<>(context.asyncAction());
        skipped = new Pager<>(context.asyncAction());
        job.map(JobStatus::state).subscribe((before, state) -> {
            if (state == JobState.SUCCEEDED) {
                reading.latest(this::read, found -> {
                    ticked.set(ShopField.ALL.stream()
                            .flatMap(field -> found.keysOf(field).stream())
                            .collect(Collectors.toSet()));
                    show(found);
                });
            }
        });
        context.watch(context.activity().snapshot())
                .subscribe(any -> following.latest(() -> context.lote().jobs().status(dryRun), job::set));
    }

    /** Null until it has been read, as is the result. */
    ObservableValue<JobStatus> job() {
        return job;
    }

    ObservableValue<Result> result() {
        return result;
    }

    Pager<Review.Line> changes() {
        return changes;
    }

    Pager<Problem> skipped() {
        return skipped;
    }

    ObservableValue<String> error() {
        return following.error().concat(reading.error()).concat(sending.error());
    }

    void tick(List<String> keys, boolean on) {
        ticked.set(TickColumn.with(ticked.get(), keys, on));
    }

    /** The held rows that are not ticked. */
    ObservableValue<List<ReviewRow>> unwanted() {
        return result.flatMap(found -> ticked.map(keys -> found.rows().stream()
                .filter(row -> row.isHeld() && !keys.contains(keyOf(row)))
                .toList()));
    }

    void dismissUnwanted() {
        sending.submit(
                () -> Set.copyOf(unwanted().getValue()),
                rows -> {
                    context.lote().shops().dismiss(dryRun, rows);
                    return rows;
                },
                dismissed -> {
                    Result found = result.get();
                    show(new Result(
                            found.rows().stream()
                                    .filter(row -> !dismissed.contains(row))
                                    .toList(),
                            found.skipped()));
                });
    }

    void send() {
        sending.submit(
                () -> result.get().rows().stream()
                        .filter(row -> ticked.get().contains(keyOf(row)))
                        .toList(),
                rows -> context.lote().shops().send(dryRun, rows, Caller.WINDOW),
                publish -> context.navigator().go(Place.Screen.TODAY));
    }

    private Result read() {
        return new Result(
                context.lote().shops().review(dryRun), (int) leftAlone().count());
    }

    private Stream<Problem> leftAlone() {
        return context.lote().reports().problems(dryRun).filter(problem -> problem.kind() != Problem.Kind.HELD);
    }

    private void show(Result found) {
        result.set(found);
        changes.total().set(found.rows().size());
        changes.show((offset, limit) -> found.rows().stream()
                .skip(offset)
                .limit(limit)
                .map(this::lineOf)
                .toList());
        skipped.total().set(found.skipped());
        skipped.show((offset, limit) -> leftAlone().skip(offset).limit(limit).toList());
    }

    private Review.Line lineOf(ReviewRow row) {
        Texts texts = context.texts();
        Message why = row.whyHeld();
        return new Review.Line(
                keyOf(row),
                row.sku(),
                row.name(),
                texts.get(row.field().label()),
                row.field() == ShopField.STOCK_STATUS
                        ? new Difference(
                                texts.get(ShopValues.worded(row.before())),
                                texts.get(ShopValues.worded(row.after())),
                                "")
                        : Difference.of(row.before(), row.after(), texts),
                why == null ? "" : Review.briefly(why, texts),
                "");
    }

    private static String keyOf(ReviewRow row) {
        return row.key().toString();
    }
}
