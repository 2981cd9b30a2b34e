package app.lote.ui.publish;

import app.lote.model.catalog.ProductMatcher;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Problem;
import app.lote.model.shop.ReviewRow;
import app.lote.model.shop.ReviewTally;
import app.lote.queue.Caller;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.table.Pager;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** A publish's dry run, from when it is queued until the user sends the ticked rows. All but the risky ones start ticked. */
final class ShopReviewViewModel {
    final ObjectProperty<Set<String>> ticked = new SimpleObjectProperty<>(Set.of());
    final ObjectProperty<ReviewFilter> filter = new SimpleObjectProperty<>(ReviewFilter.ALL);
    final StringProperty search = new SimpleStringProperty("");
    private final ScreenContext context;
    private final long dryRun;
    private final AsyncAction following;
    private final AsyncAction reading;
    private final AsyncAction sending;
    private final ObjectProperty<JobStatus> job = new SimpleObjectProperty<>();
    private final ObjectProperty<Result> result = new SimpleObjectProperty<>();
    private final ObservableValue<List<ReviewRow>> shown =
            Bindings.createObjectBinding(this::matching, result, filter, search);
    private final Pager<Problem> skipped;

    /** What the dry run has found: the rows that can be sent, and how many it left alone. */
    record Result(List<ReviewRow> rows, List<ReviewTally> tallies, int skipped) {
        Result(List<ReviewRow> rows, int skipped) {
            this(rows, ReviewTally.of(rows), skipped);
        }
    }

    ShopReviewViewModel(ScreenContext context, long dryRun) {
        this.context = context;
        this.dryRun = dryRun;
        following = context.asyncAction();
        reading = context.asyncAction();
        sending = context.asyncAction();
        skipped = new Pager<>(context.asyncAction());
        job.map(JobStatus::state).subscribe((before, state) -> {
            if (state == JobState.SUCCEEDED) {
                reading.latest(this::read, found -> {
                    ticked.set(found.rows().stream()
                            .filter(row -> !row.isRisky())
                            .map(ShopReviewViewModel::keyOf)
                            .collect(Collectors.toSet()));
                    show(found);
                });
            }
        });
        context.watch(context.queue().snapshot())
                .subscribe(any -> following.latest(() -> context.lote().jobs().status(dryRun), job::set));
    }

    /** Null until it has been read, as is the result. */
    ObservableValue<JobStatus> job() {
        return job;
    }

    ObservableValue<Result> result() {
        return result;
    }

    /** The rows that both the filter and the search let through. Neither changes a tick. */
    ObservableValue<List<ReviewRow>> shown() {
        return shown;
    }

    Pager<Problem> skipped() {
        return skipped;
    }

    ObservableValue<String> error() {
        return following.error().concat(reading.error()).concat(sending.error());
    }

    /** How many of the ticked rows are risky. */
    ObservableValue<Long> riskyTicks() {
        return result.flatMap(found -> ticked.map(keys -> found.rows().stream()
                .filter(row -> row.isRisky() && keys.contains(keyOf(row)))
                .count()));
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
        filter.set(ReviewFilter.ALL);
        result.set(found);
        skipped.total().set(found.skipped());
        skipped.show((offset, limit) -> leftAlone().skip(offset).limit(limit).toList());
    }

    private List<ReviewRow> matching() {
        List<ReviewRow> rows = result.get() == null ? List.of() : result.get().rows();
        List<String> words = List.of(ProductMatcher.plain(search.get().strip()).split(" +", -1));
        return rows.stream()
                .filter(filter.get()::takes)
                .filter(row -> search.get().isBlank()
                        || words.stream().allMatch(row.product().searchText()::contains))
                .toList();
    }

    static String keyOf(ReviewRow row) {
        return row.key().product() + row.field().key();
    }
}
