declare module '*.css' {
  const text: string;
  export default text;
}

// For `tsc`, which cannot read .astro files. `astro-check` reads them, and sees their real props.
declare module '*.astro' {
  const component: (props: Record<string, unknown>) => unknown;
  export default component;
}

declare namespace App {
  interface Locals {
    site: import('./site/site.ts').Site;
    /** The URLs of the scripts and stylesheets that the page's components need. */
    scripts: Set<string>;
    styles: Set<string>;
  }
}
