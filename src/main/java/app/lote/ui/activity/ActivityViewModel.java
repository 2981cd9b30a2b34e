package app.lote.ui.activity;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.service.Concerns;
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

/** Sorts the jobs into groups. A job keeps its card as it moves from one to the next. */
final class ActivityViewModel {
    private final ScreenContext context;
    private final ObservableValue<QueueSnapshot> snapshot;
    private final ObservableValue<List<Concerns.Concern>> concerns;
    private final ObjectProperty<List<Cards>> groups = new SimpleObjectProperty<>(List.of());
    private final Map<Long, JobCardViewModel> cards = new HashMap<>();
    private int mostInGroup = QueueMonitor.HISTORY_STEP;

    record Cards(CardGroup group, List<JobCardViewModel> cards, List<NoteCard> notes, boolean hasMore) {}

    ActivityViewModel(ScreenContext context) {
        this.context = context;
        snapshot = context.watch(context.activity().snapshot());
        concerns = context.watch(context.activity().concerns());
        snapshot.subscribe(this::sort);
        concerns.subscribe((before, now) -> sort(snapshot.getValue()));
    }

    ObservableValue<List<Cards>> groups() {
        return groups;
    }

    ObservableValue<Boolean> isNewcomer() {
        return snapshot.map(now -> now.jobs().isEmpty());
    }

    ObservableValue<Boolean> lacksRealShop() {
        return snapshot.map(now -> now.realShops().isEmpty());
    }

    ObservableValue<Long> newest() {
        return snapshot.map(QueueSnapshot::newestId);
    }

    /** Whether choosing a file is the likely next step. It is not while a job waits for the user, or once there is a shop. */
    ObservableValue<Boolean> isNewFileNext() {
        return snapshot.map(now -> now.shops().isEmpty()
                && now.jobs().stream().noneMatch(job -> job.needsAttention() || job.state() == JobState.INTERRUPTED));
    }

    void showMore() {
        mostInGroup += QueueMonitor.HISTORY_STEP;
        sort(snapshot.getValue());
        context.activity().readFurtherBack();
    }

    private void sort(QueueSnapshot now) {
        List<JobStatus> all = now.jobs();
        // Jobs are numbered from 1 without gaps, so the newest number is how many there are.
        boolean hasOlder = now.newestId() > all.size();
        List<JobStatus> shown = RoutineRuns.withoutRepeats(all);
        List<Cards> sorted = new ArrayList<>();
        for (CardGroup group : CardGroup.values()) {
            List<JobStatus> jobs = group.pick(shown);
            boolean hasMore = jobs.size() > mostInGroup || (group == CardGroup.DONE && hasOlder);
            sorted.add(new Cards(
                    group, jobs.stream().limit(mostInGroup).map(this::cardOf).toList(), notesIn(group, now), hasMore));
        }
        cards.values()
                .retainAll(
                        sorted.stream().flatMap(group -> group.cards().stream()).toList());
        groups.set(sorted);
    }

    private List<NoteCard> notesIn(CardGroup group, QueueSnapshot now) {
        List<NoteCard> notes = new ArrayList<>();
        if (group == CardGroup.ATTENTION) {
            concerns.getValue().forEach(concern -> notes.add(new ConcernCard(concern)));
            now.newWords().forEach(words -> notes.add(new StockWordsCard(words)));
        }
        notes.addAll(LinkCard.in(group, now));
        return notes;
    }

    private JobCardViewModel cardOf(JobStatus job) {
        JobCardViewModel card = cards.computeIfAbsent(job.id(), id -> new JobCardViewModel(context, job, true));
        card.job().set(job);
        return card;
    }
}
