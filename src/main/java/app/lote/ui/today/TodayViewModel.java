package app.lote.ui.today;

import app.lote.model.job.DemoScope;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.service.job.JobHistory;
import app.lote.service.pending.LikelyTies;
import app.lote.service.sample.ShopSample;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.controls.Verdict;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Sorts what is going on into groups, and says how things stand. */
final class TodayViewModel {
    private final ScreenContext context;
    private final ObservableValue<QueueSnapshot> snapshot;
    private final ObservableValue<DemoScope> scope;
    private final ObservableValue<List<Card>> attention;
    private final ObservableValue<List<BacklogCard>> backlogs;
    private final ObservableValue<List<LikelyTies.Ties>> ties;
    private final ObjectProperty<JobHistory.Week> week = new SimpleObjectProperty<>();
    private final AsyncAction summing;

    // A binding is held only weakly by what it depends on, so these two must be kept.
    private final ObservableValue<Map<CardGroup, List<? extends Card>>> groups;
    private final ObservableValue<Verdict> verdict;

    TodayViewModel(ScreenContext context) {
        this.context = context;
        snapshot = context.watch(context.queue().snapshot());
        scope = context.scope();
        attention = Attention.watch(context);
        backlogs = BacklogCard.watch(context);
        ties = context.watch(context.queue().ties());
        summing = context.asyncAction();
        groups = Bindings.createObjectBinding(this::sort, snapshot, scope, attention, backlogs, ties);
        ObservableValue<Boolean> checked = context.watch(context.queue()
                        .concerns()
                        .flatMap(any -> context.queue().unsent()))
                .map(any -> true)
                .orElse(false);
        verdict = Bindings.createObjectBinding(() -> judge(checked.getValue()), attention, backlogs, checked);
        snapshot.subscribe((before, now) -> sumUp());
        scope.subscribe((before, now) -> sumUp());
        context.whenShown(this::sumUp);
    }

    ObservableValue<Map<CardGroup, List<? extends Card>>> groups() {
        return groups;
    }

    /** It never says that all is well before the products have been checked. */
    ObservableValue<Verdict> verdict() {
        return verdict;
    }

    /** Null until it has been read. */
    ObservableValue<JobHistory.Week> week() {
        return week;
    }

    ObservableValue<Boolean> inDemo() {
        return scope.map(DemoScope::inDemo);
    }

    /** The first steps stay until the user has imported something of their own. */
    ObservableValue<Boolean> isStarting() {
        return inDemo().flatMap(demo -> snapshot.map(now -> !demo && !now.hasOwnFile()));
    }

    /** Whether choosing a file is the likely next step. It is not while anything waits, or once there is a shop. */
    ObservableValue<Boolean> isNewFileNext() {
        return attention.flatMap(
                cards -> snapshot.map(now -> cards.isEmpty() && now.shops().isEmpty()));
    }

    ObservableValue<Long> newest() {
        return snapshot.map(QueueSnapshot::newestId);
    }

    private Verdict judge(boolean checked) {
        int count = attention.getValue().size();
        if (count > 0) {
            return new Verdict(Tone.DOUBTFUL, context.text("ui.tab.attention", count));
        }
        if (!checked) {
            return new Verdict(Tone.QUIET, context.text("today.checking"));
        }
        return backlogs.getValue().isEmpty()
                ? new Verdict(Tone.GOOD, context.text("today.well"))
                : new Verdict(Tone.BUSY, context.text("today.to-send"));
    }

    private void sumUp() {
        DemoScope shown = scope.getValue();
        summing.latest(
                () -> context.lote()
                        .jobs()
                        .history()
                        .week(shown, context.lote().clock().instant()),
                week::set);
    }

    private Map<CardGroup, List<? extends Card>> sort() {
        QueueSnapshot now = snapshot.getValue();
        DemoScope shown = scope.getValue();
        Set<Long> urgent = attention.getValue().stream()
                .flatMap(card ->
                        card instanceof Card.OfJob of ? Stream.of(of.job().id()) : Stream.empty())
                .collect(Collectors.toSet());
        List<JobStatus> others = RoutineRuns.withoutRepeats(now.jobs()).stream()
                .filter(job -> shown.shows(job.job().catalog()) && !urgent.contains(job.id()))
                .toList();
        Predicate<JobStatus> underWay = job -> job.state() == JobState.RUNNING || job.state() == JobState.PAUSED;
        Predicate<JobStatus> queued = job -> job.state() == JobState.QUEUED;
        Predicate<JobStatus> over = underWay.or(queued)
                .negate()
                .and(job -> shown.isDemo(job.job().catalog()) == shown.inDemo() && !isOfRemovedDemo(job));

        Map<CardGroup, List<? extends Card>> groups = new EnumMap<>(CardGroup.class);
        groups.put(CardGroup.ATTENTION, attention.getValue());
        groups.put(CardGroup.SHOP, backlogs.getValue());
        groups.put(
                CardGroup.NOW,
                pick(others, underWay, Comparator.comparing(job -> job.state() != JobState.RUNNING))
                        .toList());
        groups.put(
                CardGroup.NEXT,
                Stream.<Stream<? extends Card>>of(
                                pick(
                                        others,
                                        queued,
                                        Comparator.comparing(
                                                job -> job.schedule().notBefore())),
                                now.upcoming().stream().map(LinkCard::of),
                                ties.getValue().stream()
                                        .filter(one -> !one.compared()
                                                && shown.shows(one.supplier().catalog()))
                                        .map(TiesCard::new))
                        .flatMap(cards -> cards)
                        .toList());
        groups.put(
                CardGroup.DONE,
                pick(others, over, Comparator.comparing(JobStatus::id).reversed())
                        .toList());
        return groups;
    }

    private static boolean isOfRemovedDemo(JobStatus job) {
        return job.catalog().equals(ShopSample.CATALOG) && job.whyNoDetails().isPresent();
    }

    private static Stream<Card> pick(List<JobStatus> jobs, Predicate<JobStatus> wanted, Comparator<JobStatus> order) {
        return jobs.stream().filter(wanted).sorted(order).map(Card.OfJob::new);
    }
}
