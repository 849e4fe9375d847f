/** What describes a recording besides its measurements: how it began and ended, and the user's notes. */
package gcworkbench.model.run;
