package app.lote.ui.today;

import app.lote.model.job.DemoScope;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.service.Concerns;
import app.lote.service.pending.LikelyTies;
import app.lote.ui.kit.async.QueueMonitor;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.navigation.ScreenContext;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;

/** What needs a look, worst first. Today's cards and heading, and the badge on its tab, all come from here. */
public final class Attention {
    private Attention() {}

    public static ObservableValue<Integer> count(ScreenContext context) {
        return watch(context).map(List::size);
    }

    static ObservableValue<List<Card>> watch(ScreenContext context) {
        QueueMonitor monitor = context.queue();
        ObservableValue<QueueSnapshot> snapshot = context.watch(monitor.snapshot());
        ObservableValue<List<Concerns.Concern>> concerns =
                context.watch(monitor.concerns()).orElse(List.of());
        ObservableValue<List<LikelyTies.Ties>> ties = context.watch(monitor.ties());
        ObservableValue<DemoScope> scope = context.scope();
        return Bindings.createObjectBinding(
                () -> cards(
                        snapshot.getValue(),
                        concerns.getValue(),
                        ties.getValue(),
                        scope.getValue(),
                        context.lote().clock().instant()),
                snapshot,
                concerns,
                ties,
                scope);
    }

    private static boolean covers(JobStatus job, Instant now) {
        return job.state() == JobState.INTERRUPTED
                || job.hasLongAwaitedItsLink(now)
                || (job.needsAttention() && (job.state().isFinished() || job.state() == JobState.FAILED));
    }

    private static List<Card> cards(
            QueueSnapshot now,
            List<Concerns.Concern> concerns,
            List<LikelyTies.Ties> ties,
            DemoScope scope,
            Instant time) {
        List<JobStatus> jobs = now.jobs().stream()
                .filter(job -> covers(job, time) && scope.shows(job.job().catalog()))
                .sorted(Comparator.comparing(JobStatus::id).reversed())
                .toList();
        List<Card> cards = new ArrayList<>();
        jobs.stream().filter(job -> job.heldWaiting() > 0).map(Card.OfJob::new).forEach(cards::add);
        concerns.stream()
                .filter(concern -> scope.shows(concern.catalog()))
                .map(ConcernCard::new)
                .forEach(cards::add);
        jobs.stream().filter(job -> job.heldWaiting() == 0).map(Card.OfJob::new).forEach(cards::add);
        now.warnings().stream().map(WarningCard::new).forEach(cards::add);
        now.newWords().stream().map(StockWordsCard::new).forEach(cards::add);
        ties.stream()
                .filter(one -> one.compared() && scope.shows(one.supplier().catalog()))
                // A list that matched nothing has a card already, which leads to the same ties.
                .filter(one -> jobs.stream()
                        .noneMatch(job ->
                                job.matchedLittle() && one.supplier().ref().equals(job.supplier())))
                .map(TiesCard::new)
                .forEach(cards::add);
        if (!now.undelivered().isEmpty()) {
            cards.add(new UndeliveredCard(now.undelivered().size()));
        }
        return cards;
    }
}
