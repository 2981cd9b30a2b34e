/** Commands that show, edit and export products and catalogs. */
@NullMarked
package app.lote.cli.command.catalog;

import org.jspecify.annotations.NullMarked;
