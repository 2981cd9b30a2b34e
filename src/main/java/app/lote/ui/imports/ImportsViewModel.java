package app.lote.ui.imports;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.ui.kit.async.QueueMonitor;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Sorts the imports into groups. An import keeps its card as it moves from one to the next. */
final class ImportsViewModel {
    private final ScreenContext desk;
    private final ObservableValue<QueueSnapshot> snapshot;
    private final ObjectProperty<List<Cards>> groups = new SimpleObjectProperty<>(List.of());
    private final Map<Long, ImportCardViewModel> cards = new HashMap<>();
    private int mostInGroup = QueueMonitor.HISTORY_STEP;

    record Cards(Group group, List<ImportCardViewModel> cards, boolean hasMore) {}

    ImportsViewModel(ScreenContext desk) {
        this.desk = desk;
        snapshot = desk.watch(desk.activity().snapshot());
        snapshot.subscribe(this::sort);
    }

    ObservableValue<List<Cards>> groups() {
        return groups;
    }

    ObservableValue<Boolean> isNewcomer() {
        return snapshot.map(now -> now.imports().isEmpty());
    }

    ObservableValue<Long> newest() {
        return snapshot.map(QueueSnapshot::newestId);
    }

    /** Whether some import waits for the user, whose answer then comes before any new file. */
    ObservableValue<Boolean> isWaitedFor() {
        return snapshot.map(now -> now.imports().stream().anyMatch(JobStatus::needsAttention)
                || !now.inState(JobState.INTERRUPTED).isEmpty());
    }

    /** Empty if every result has been delivered, or is still to be tried. */
    ObservableValue<String> undelivered() {
        return snapshot.map(now -> now.undelivered().size())
                .map(count -> count == 0 ? "" : desk.text("ui.imports.undelivered", count));
    }

    void showMore() {
        mostInGroup += QueueMonitor.HISTORY_STEP;
        sort(snapshot.getValue());
        desk.activity().readFurtherBack();
    }

    private void sort(QueueSnapshot now) {
        List<JobStatus> all = now.imports();
        // Imports are numbered from 1, without gaps.
        boolean hasOlder = now.newestId() > all.size();
        List<Cards> sorted = new ArrayList<>();
        for (Group group : Group.values()) {
            List<JobStatus> jobs = group.pick(all);
            boolean hasMore = jobs.size() > mostInGroup || (group == Group.DONE && hasOlder);
            sorted.add(new Cards(
                    group, jobs.stream().limit(mostInGroup).map(this::cardOf).toList(), hasMore));
        }
        cards.values()
                .retainAll(
                        sorted.stream().flatMap(group -> group.cards().stream()).toList());
        groups.set(sorted);
    }

    private ImportCardViewModel cardOf(JobStatus job) {
        ImportCardViewModel card = cards.computeIfAbsent(job.id(), id -> new ImportCardViewModel(desk, job, true));
        card.job().set(job);
        return card;
    }
}
