package app.lote.model.shop;

/**
 * How many prices and stocks have changed in Lote, and are not in a shop yet. Held ones are among them, and a stock status
 * counts as a stock.
 *
 * @param restated the stocks that a list has given again as they were. Such a one is sent only if the shop has sold some since
 */
public record Backlog(int prices, int stocks, int restated) {
    public Backlog(int prices, int stocks) {
        this(prices, stocks, 0);
    }

    public boolean isEmpty() {
        return prices + stocks + restated == 0;
    }
}
