package app.lote.service.supplier;

import static java.util.Objects.requireNonNullElse;

import app.lote.job.JobHandler;
import app.lote.job.supplier.FollowingPublish;
import app.lote.model.catalog.SupplierRef;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.JobSpec;
import app.lote.model.job.spec.RulesSpec;
import app.lote.model.rate.Bank;
import app.lote.model.rate.BankState;
import app.lote.model.rate.Bulletin;
import app.lote.model.rate.DailyRate;
import app.lote.model.rate.FollowedRate;
import app.lote.model.rate.RateStep;
import app.lote.model.run.Callbacks;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierWarning;
import app.lote.queue.Caller;
import app.lote.service.settings.Preferences;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.db.StoredJson;
import app.lote.store.job.Asker;
import app.lote.store.job.JobRequest;
import app.lote.store.job.JobStore;
import app.lote.store.job.UserTransitions;
import app.lote.store.supplier.RuleFacts;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.ChangeNotifier;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the exchange rates that follow a bank up to date, each move as a change of rules. It skips paused suppliers. */
public final class RateSchedule {
    private static final Duration TICK = Duration.ofMinutes(1);

    /** Between two calls, while a bank is late, down or on holiday. */
    private static final Duration PAUSE = Duration.ofMinutes(30);

    private static final Duration PAUSE_BEFORE_A_LIST = Duration.ofMinutes(1);

    private final Database database;
    private final SupplierStore suppliers;
    private final JobStore jobs;
    private final UserTransitions transitions;
    private final Banks banks;
    private final Preferences preferences;
    private final Clock clock;
    private final ScheduleLoop loop;

    /**
     * How a rate in force stands to its bank's latest.
     *
     * @param latest null if the bank has given none of the last week
     * @param trouble why that is, or why the latest is not taken
     */
    private record Standing(
            @Nullable DailyRate latest,
            RateStep step,
            @Nullable Message trouble) {}

    public RateSchedule(
            Database database,
            UserTransitions transitions,
            Banks banks,
            Preferences preferences,
            ChangeNotifier changes,
            Clock clock) {
        this.database = database;
        this.suppliers = new SupplierStore(database);
        this.jobs = new JobStore(database);
        this.transitions = transitions;
        this.banks = banks;
        this.preferences = preferences;
        this.clock = clock;
        this.loop = new ScheduleLoop("rates", TICK, changes);
    }

    public Banks banks() {
        return banks;
    }

    /** From now on, follows the banks, with these callbacks where a supplier has none. */
    public void start(Callbacks otherwise) {
        loop.start(otherwise, this::queueDue);
    }

    /** Returns the jobs that it has queued. */
    public List<JobStatus> queueDue() {
        return suppliers.all().stream()
                .flatMap(supplier -> loop.attempt(supplier.name(), () -> catchUp(supplier, PAUSE, null)).stream())
                .toList();
    }

    /**
     * Asks the supplier's banks now. Returns the jobs that move its rates, with any move or publish of one that an earlier
     * command has left.
     *
     * @param vouching who accepts a rate that has moved too far for Lote to take it by itself; null if nobody does
     */
    public List<JobStatus> refresh(Supplier supplier, @Nullable Caller vouching) {
        catchUp(supplier, Duration.ZERO, vouching);
        Stream<JobStatus> moves = jobs.unfinishedOf(supplier.ref()).stream()
                .filter(job -> job.job().spec() instanceof RulesSpec rules && rules.move() != null);
        return Stream.concat(jobs.unfinishedAfterRulesOf(supplier.ref(), FollowingPublish.KEY_START).stream(), moves)
                .filter(job -> job.undo() == null && (job.state().isActive() || job.state() == JobState.INTERRUPTED))
                .toList();
    }

    /**
     * Has the rates caught up whenever a supplier's list is imported, by whichever door it came. A move then waits in the
     * queue ahead of the publish that follows the list, so the shop never gets that list at a rate which is out of date.
     */
    public JobHandler before(JobHandler imports) {
        return context -> {
            JobSpec list = context.job().spec();
            SupplierRef owner = list.supplier();
            if (owner != null && !list.isDryRun()) {
                catchUp(suppliers.get(owner), PAUSE_BEFORE_A_LIST, null);
            }
            imports.run(context);
        };
    }

    /** The rates that have jumped, that their bank cannot give, or that it has not confirmed for a week. Calls nobody. */
    public List<SupplierWarning> warnings() {
        List<SupplierWarning> warnings = new ArrayList<>();
        for (Supplier supplier : suppliers.all()) {
            for (FollowedRate rate : followedBy(supplier)) {
                Bank bank = rate.rule().bank();
                BankState state = banks.known(bank, rate.currency());
                Standing standing = standingOf(supplier, rate, state);
                // After a week with the computer off, the bank gets its chance before anyone is alarmed.
                boolean aboutToAsk =
                        loop.isStarted() && state.fault() == null && state.isDue(bank, clock.instant(), PAUSE);
                Message trouble = loop.refusalOf(supplier.name())
                        .filter(why -> standing.step() == RateStep.MOVE)
                        .map(why -> Message.of("rate.warning.stuck", supplier.name(), rate.currency(), why))
                        .orElse(aboutToAsk ? null : standing.trouble());
                if (trouble != null) {
                    warnings.add(new SupplierWarning(
                            supplier,
                            new SupplierWarning.Rate(rate.currency(), standing.step() == RateStep.JUMP),
                            trouble));
                }
            }
        }
        return warnings;
    }

    /** The day of the bank's latest rate, which confirms the one in force if that has not had to move. */
    public LocalDate lastHeard(FollowedRate rate) {
        Bulletin latest = banks.known(rate.rule().bank(), rate.currency()).latest();
        return latest == null || latest.day().isBefore(rate.daily().day())
                ? rate.daily().day()
                : latest.day();
    }

    public void close() {
        loop.close();
    }

    private List<JobStatus> catchUp(Supplier supplier, Duration pause, @Nullable Caller vouching) {
        followedBy(supplier).forEach(rate -> banks.ask(rate.rule().bank(), rate.currency(), pause));
        return queueMoves(supplier, vouching);
    }

    /** The rules are read anew, since the owner may have edited them while a bank was being called. */
    private synchronized List<JobStatus> queueMoves(Supplier supplier, @Nullable Caller vouching) {
        List<JobStatus> queued = new ArrayList<>();
        for (FollowedRate rate : followedBy(supplier)) {
            Standing standing =
                    standingOf(supplier, rate, banks.known(rate.rule().bank(), rate.currency()));
            DailyRate latest = standing.latest();
            if (latest != null && standing.step() == RateStep.JUMP && vouching != null) {
                Asker owner = new Asker(vouching.asker().door(), false, null);
                queued.add(transitions.accept(requestFor(supplier, rate, latest), owner));
            } else if (latest != null && standing.step() == RateStep.MOVE) {
                // A day's rate is taken once. So a move that the owner has undone stays undone until the bank's next.
                String key = "rate " + supplier.id() + " " + rate.currency() + " " + StoredJson.write(latest);
                if (jobs.byRequestKey(key).isEmpty()) {
                    Asker schedule = new Asker(Caller.SCHEDULE.asker().door(), false, key);
                    queued.add(transitions.accept(requestFor(supplier, rate, latest), schedule));
                }
            }
        }
        return queued;
    }

    private JobRequest requestFor(Supplier supplier, FollowedRate rate, DailyRate latest) {
        Message title = Message.of("rate.title", supplier.name(), rate.currency(), rate.moveTo(latest));
        Callbacks told = preferences.complete(supplier.options().callbacks().orElse(loop.callbacks()));
        return JobRequest.of(
                RulesSpec.ofRate(
                        supplier.ref(),
                        RuleFacts.stating(rate.currency(), latest),
                        new RulesSpec.RateMove(title, new Callbacks(null, told.onFailure()))),
                supplier.catalog().name());
    }

    private Standing standingOf(Supplier supplier, FollowedRate rate, BankState state) {
        String currency = rate.currency();
        String into = currencyOf(supplier, rate);
        try {
            DailyRate latest = state.rateOf(rate.rule().bank(), currency, into, clock.instant());
            RateStep step = RateStep.of(rate.daily(), latest, state.earlierRateOf(currency, into));
            Message jump = Message.of(
                    "rate.warning.jumped",
                    supplier.name(),
                    currency,
                    rate.moveTo(latest),
                    rate.with(latest).origin());
            return new Standing(latest, step, step == RateStep.JUMP ? jump : null);
        } catch (Failure e) {
            if (e.reason() != Reason.UNAVAILABLE) {
                return new Standing(
                        null, RateStep.KEEP, Message.of("rate.warning.stuck", supplier.name(), currency, e.message()));
            }
            LocalDate heard = lastHeard(rate);
            Message old = Message.of(
                    "rate.warning.old",
                    supplier.name(),
                    currency,
                    heard,
                    rate.rule().bank().label(),
                    requireNonNullElse(state.fault(), Message.of("rate.fault.not-asked")));
            return new Standing(
                    null, RateStep.KEEP, DailyRate.isOld(rate.rule().bank(), heard, clock.instant()) ? old : null);
        }
    }

    /** As its rules will be once its queued edits have run. A rate for the catalog's own currency is never used. */
    private List<FollowedRate> followedBy(Supplier saved) {
        if (saved.rules().formula().banks().rules().isEmpty()) {
            return List.of();
        }
        Supplier supplier = SupplierEditor.asQueued(database, saved);
        return supplier.rules().formula().followed().stream()
                .filter(rate -> supplier.isActive() && !rate.currency().equals(currencyOf(supplier, rate)))
                .toList();
    }

    private String currencyOf(Supplier supplier, FollowedRate rate) {
        return requireNonNullElse(
                new CatalogStore(database).storedCurrencyOf(supplier.catalog()),
                rate.daily().into());
    }
}
