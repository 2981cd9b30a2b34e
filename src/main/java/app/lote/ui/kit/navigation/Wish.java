package app.lote.ui.kit.navigation;

import app.lote.model.catalog.ProductFilter;
import app.lote.model.job.JobQuery;
import app.lote.model.supplier.Supplier;
import app.lote.ui.kit.navigation.Place.Screen;

/**
 * Something to show on arriving at a place. {@link Navigator#go(Wish)} goes there, and the screen hears of it through
 * {@link ScreenContext#onWish}.
 */
public sealed interface Wish {
    Place place();

    record SupplierPage(int supplier) implements Wish {
        @Override
        public Place place() {
            return Place.of(Screen.SUPPLIERS);
        }
    }

    /** The supplier's offers that have no product, the likely ties first. */
    record SupplierTies(Supplier supplier) implements Wish {
        @Override
        public Place place() {
            return Place.of(Screen.SUPPLIERS);
        }
    }

    /** The products of the window's catalog that pass this filter, with no search. */
    record FilteredProducts(ProductFilter filter) implements Wish {
        @Override
        public Place place() {
            return Place.of(Screen.PRODUCTS);
        }
    }

    /** The section is named by its key, such as "unmatched". */
    record ReportSection(long job, String section) implements Wish {
        @Override
        public Place place() {
            return Place.reportOf(job);
        }
    }

    record SupplierHistory(int supplier) implements Wish {
        @Override
        public Place place() {
            return Place.of(Screen.HISTORY);
        }
    }

    /** The jobs of that kind which Today's summary of the week has counted. */
    record PastWeek(JobQuery.Kind kind) implements Wish {
        @Override
        public Place place() {
            return Place.of(Screen.HISTORY);
        }
    }

    record Panel(SettingsPanel panel) implements Wish {
        @Override
        public Place place() {
            return Place.of(Screen.SETTINGS);
        }
    }

    /** The form that connects a shop. */
    record NewShop() implements Wish {
        @Override
        public Place place() {
            return Place.of(Screen.SETTINGS);
        }
    }
}
