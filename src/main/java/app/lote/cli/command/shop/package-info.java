/** The commands that connect shops, pull from them and publish to them. */
@NullMarked
package app.lote.cli.command.shop;

import org.jspecify.annotations.NullMarked;
