package app.lote.app;

import static java.util.Objects.requireNonNull;

import app.lote.job.JobHandler;
import app.lote.job.shop.ShopAccess;
import app.lote.job.shop.ShopHandlers;
import app.lote.model.job.spec.JobKind;
import app.lote.model.source.PriceSource;
import app.lote.remote.secret.Secrets;
import app.lote.service.job.JobSubmitter;
import app.lote.service.job.ShopRequests;
import app.lote.service.settings.Sources;
import app.lote.service.shop.Shops;
import app.lote.store.db.Database;
import app.lote.store.shop.ShopStore;
import app.lote.store.supplier.OfferStore;
import app.lote.support.ChangeNotifier;
import app.lote.support.Sleeper;
import java.time.Clock;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Builds the parts that deal with shops, for {@link Wiring}. */
final class ShopWiring {
    private final Database database;
    private final ChangeNotifier changes;
    private final ShopStore store;
    private final ShopAccess access;
    private final ShopHandlers handlers;

    ShopWiring(Database database, Secrets secrets, ChangeNotifier changes, Clock clock, Sleeper sleeper) {
        this.changes = changes;
        this.database = database;
        this.store = new ShopStore(database);
        this.access = new ShopAccess(database, secrets, clock);
        this.handlers = new ShopHandlers(database, access, clock, sleeper);
    }

    /** Adds the handlers of pull and publish to the others, and takes over the undo of those two kinds. */
    Map<JobKind, JobHandler> handlers(Map<JobKind, JobHandler> others) {
        Map<JobKind, JobHandler> all = new EnumMap<>(others);
        all.put(JobKind.PULL, handlers.pull());
        all.put(JobKind.PUBLISH, handlers.publish(new OfferStore(database)::productsOf));
        all.put(JobKind.UNDO, handlers.undo(requireNonNull(others.get(JobKind.UNDO))));
        return all;
    }

    ShopRequests requests() {
        return new ShopRequests(store);
    }

    List<PriceSource> priceSources() {
        return store.all().stream()
                .flatMap(shop -> ShopAccess.priceSource(shop).stream())
                .toList();
    }

    Shops facade(Sources sources, JobSubmitter submitter) {
        return new Shops(database, access, sources, submitter, changes);
    }
}
