package app.lote.service.supplier;

import app.lote.model.rate.Bank;
import app.lote.model.rate.BankRates;
import app.lote.model.rate.BankState;
import app.lote.model.rate.DailyRate;
import app.lote.model.rate.FollowedRate;
import app.lote.model.supplier.PriceFormula;
import app.lote.remote.bank.BankClient;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.supplier.BankStore;
import app.lote.support.ChangeNotifier;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The central banks' latest rates. A bank is called only if it should have a newer one than Lote has. */
public final class Banks {
    private final BankStore store;
    private final CatalogStore catalogs;
    private final BankClient client;
    private final ChangeNotifier changes;
    private final Clock clock;

    public Banks(Database database, BankClient client, ChangeNotifier changes, Clock clock) {
        this.store = new BankStore(database);
        this.catalogs = new CatalogStore(database);
        this.client = client;
        this.changes = changes;
        this.clock = clock;
    }

    /** The bank's latest rate into that catalog's currency. Refuses, with the reason, if it has none of the last week. */
    public DailyRate latest(Bank bank, String currency, String catalog) {
        String into = catalogs.currencyOf(catalog).code();
        if (into == null) {
            throw Failure.of(Reason.NEEDS_DECISION, "rate.which-currency", catalog);
        }
        if (into.equals(currency)) {
            throw Failure.of(Reason.INVALID, "supplier.rate-for-own", into);
        }
        bank.requireQuotes(currency, into);
        return ask(bank, currency, Duration.ZERO).rateOf(bank, currency, into, clock.instant());
    }

    /**
     * The formula that an owner is saving, with a rate for each bank that it names. So no rule is ever without one. A bank
     * that it followed before keeps the rate in force, which may be newer than the one that a form was opened with.
     */
    PriceFormula completed(PriceFormula formula, PriceFormula before, String catalog) {
        Map<String, DailyRate> dailies = new TreeMap<>(before.banks().dailies());
        formula.banks().rules().forEach((currency, rule) -> {
            FollowedRate known = before.followed(currency);
            if (known == null || known.rule().bank() != rule.bank()) {
                dailies.put(currency, latest(rule.bank(), currency, catalog));
            }
        });
        return formula.with(new BankRates(formula.banks().rules(), dailies));
    }

    /** Why the last call for that rate gave nothing to use, if it did not. */
    public Optional<Message> faultOf(Bank bank, String currency) {
        return Optional.ofNullable(known(bank, currency).fault())
                .map(why -> Message.of("rate.failed", bank.label(), why));
    }

    /** Calls nobody. */
    BankState known(Bank bank, String currency) {
        return store.stateOf(bank.requestFor(currency));
    }

    /** Whoever comes while a call is under way waits for it, and shares its reply. */
    synchronized BankState ask(Bank bank, String currency, Duration pause) {
        BankState state = known(bank, currency);
        Instant now = clock.instant();
        if (!state.isDue(bank, now, pause)) {
            return state;
        }
        try {
            state = state.after(client.ask(bank, currency, now), now);
        } catch (Failure e) {
            state = state.failed(e.message(), now);
        }
        store.save(bank.requestFor(currency), state);
        changes.signal();
        return state;
    }
}
