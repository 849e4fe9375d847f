/** What the views of a recording's tab have in common. */
package gcworkbench.ui.run.view;
