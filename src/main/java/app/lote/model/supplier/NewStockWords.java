package app.lote.model.supplier;

import java.util.ArrayList;
import java.util.List;

/** The words for stock in the latest file of one of a supplier's lists that count as 0, because they have no count yet. */
public record NewStockWords(String supplier, int list, List<String> words) {
    public static List<NewStockWords> of(List<Supplier> suppliers) {
        List<NewStockWords> all = new ArrayList<>();
        for (Supplier supplier : suppliers) {
            for (SupplierList list : supplier.isActive() ? supplier.lists() : List.<SupplierList>of()) {
                List<String> words = list.shapes().isEmpty()
                        ? List.of()
                        : list.shapes().get(0).wordsWaiting();
                if (!words.isEmpty()) {
                    all.add(new NewStockWords(supplier.name(), list.number(), words));
                }
            }
        }
        return all;
    }
}
