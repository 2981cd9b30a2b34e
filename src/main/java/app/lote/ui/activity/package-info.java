/** The first screen: a place to drop files, and a card for each job. */
@NullMarked
package app.lote.ui.activity;

import org.jspecify.annotations.NullMarked;
