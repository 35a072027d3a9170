lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

pnpmfileChecksum: sha256-/UhzlWX2Y2A4V2BhND1aQkRfvV4D7nDhMAn+5I7Xp8k=

importers:

  .:
    dependencies:
      '@csstools/css-tokenizer':
        specifier: 3.0.4
        version: 3.0.4
      '@vue/compiler-sfc':
        specifier: 3.5.13
        version: 3.5.13
      reported-argon2:
        specifier: npm:argon2@0.41.1
        version: argon2@0.41.1
      reported-bats:
        specifier: npm:bats@1.13.0
        version: bats@1.13.0
      reported-bootstrap:
        specifier: npm:bootstrap@5.3.3
        version: bootstrap@5.3.3
      reported-capacitor-android:
        specifier: npm:@capacitor/android@7.6.10
        version: '@capacitor/android@7.6.10'
      reported-frida:
        specifier: npm:frida@17.3.2
        version: frida@17.3.2
      reported-n:
        specifier: npm:n@10.1.0
        version: n@10.1.0
      reported-primevue:
        specifier: npm:primevue@4.2.5
        version: primevue@4.2.5
      reported-ra-ui-materialui:
        specifier: npm:ra-ui-materialui@5.4.0
        version: ra-ui-materialui@5.4.0
      reported-react-native-svg:
        specifier: npm:react-native-svg@15.10.1
        version: react-native-svg@15.10.1
      reported-sodium-native:
        specifier: npm:sodium-native@3.2.0
        version: sodium-native@3.2.0
      reported-tachyons:
        specifier: npm:tachyons@4.12.0
        version: tachyons@4.12.0
      reported-tree-sitter:
        specifier: npm:tree-sitter@0.25.1
        version: tree-sitter@0.25.1
      reported-twig-renderer:
        specifier: npm:@basalt/twig-renderer@3.2.9
        version: '@basalt/twig-renderer@3.2.9'
      reported-view-design:
        specifier: npm:view-design@4.7.0
        version: view-design@4.7.0
      reported-vitepress:
        specifier: npm:vitepress@1.5.0
        version: vitepress@1.5.0(postcss@8.5.36)
      reported-wordpress-block-library:
        specifier: npm:@wordpress/block-library@8.0.0
        version: '@wordpress/block-library@8.0.0'
      reported-zod:
        specifier: npm:zod@4.2.1
        version: zod@4.2.1
      tuning-codemirror:
        specifier: npm:codemirror@5.65.21
        version: codemirror@5.65.21
      tuning-cordova-android:
        specifier: npm:cordova-android@14.0.1
        version: cordova-android@14.0.1
      tuning-cpu-features:
        specifier: npm:cpu-features@0.0.10
        version: cpu-features@0.0.10
      tuning-element-ui:
        specifier: npm:element-ui@2.15.14
        version: element-ui@2.15.14
      tuning-lmdb:
        specifier: npm:lmdb@3.2.2
        version: lmdb@3.2.2
      tuning-mobx:
        specifier: npm:mobx@6.13.7
        version: mobx@6.13.7
      tuning-nave:
        specifier: npm:nave@3.5.6
        version: nave@3.5.6
      tuning-node-gyp:
        specifier: npm:node-gyp@10.3.0
        version: node-gyp@10.3.0
      tuning-react-native-paper:
        specifier: npm:react-native-paper@5.14.5
        version: react-native-paper@5.14.5
      tuning-ttsc:
        specifier: npm:ttsc@0.18.4
        version: ttsc@0.18.4
      tuning-wordpress-e2e-tests:
        specifier: npm:@wordpress/e2e-tests@8.24.0
        version: '@wordpress/e2e-tests@8.24.0'
      typescript:
        specifier: 5.9.3
        version: 5.9.3

packages:

  '@babel/helper-string-parser@7.29.20':
    resolution: {integrity: sha512-sPRQqeKNPZPktD7DhGmytVyH0Ay2SSAMww5db18ElaHSYjeQAJU6sDteBQSNRK9lJyOMPReVD5AzsFDAE2vhew==}
    engines: {node: '>=6.9.0'}

  '@babel/helper-validator-identifier@7.29.20':
    resolution: {integrity: sha512-k1kpe/n+l8pQW3pgxjRZQbnesfk1DSQpVV7pQ98VEe0EtK4LD79cFg576z6epzA/5WsKv5Gm866TD2tkH2+kvA==}
    engines: {node: '>=6.9.0'}

  '@babel/parser@7.29.21':
    resolution: {integrity: sha512-PBD4t1z/yythmTKxpfqMBzoILri96GfWiGk/oB9N6D9dRdX+8MRgv7SWuS2JKGMgqzPv8OmCRjQndxa0y9km7Q==}
    engines: {node: '>=6.0.0'}
    hasBin: true

  '@babel/types@7.29.22':
    resolution: {integrity: sha512-o5UJI+p9938huOU+n+a9VNW/+7aWS9z29ioT2fq2FljVC9PurhXoQWfwAcs25PmygjFqXgqfhUOoNM+CKY/vNA==}
    engines: {node: '>=6.9.0'}

  '@basalt/twig-renderer@3.2.9':
    resolution: {integrity: sha512-rrs54xIPq3W81/r6mOpGWBycWRxWE0rwguT88mYYGThWMWKWHHsBBvJlfzk1EnI7qMzVO3SwFC4clZnT5OvH2w==}

  '@capacitor/android@7.6.10':
    resolution: {integrity: sha512-94DBImYZyDA9RnO5ks3MI/j6rRFs1uK5DR2ft/rBIsvsltDT4w1CSuM8U7vKmKEGRmAfP6vH/woJkBF69fZa4A==}

  '@csstools/css-tokenizer@3.0.4':
    resolution: {integrity: sha512-Vd/9EVDiu6PPJt9yAh6roZP6El1xHrdvIVGjyBsHR0RYwNHgL7FJPyIIW4fANJNG6FtyZfvlRPpFI4ZM/lubvw==}
    engines: {node: '>=18'}

  '@jridgewell/sourcemap-codec@1.6.0':
    resolution: {integrity: sha512-T7jf+5zgsZHwNJ4lvQ7/aezbyk0nNX+zJVWpmHA7VYsEx7a7qr5Rg5IbtJFqkgze5Y2sruq1RUY8Q837Od7iFw==}

  '@vue/compiler-core@3.5.13':
    resolution: {integrity: sha512-oOdAkwqUfW1WqpwSYJce06wvt6HljgY3fGeM9NcVA1HaYOij3mZG9Rkysn0OHuyUAGMbEbARIpsG+LPVlBJ5/Q==}

  '@vue/compiler-dom@3.5.13':
    resolution: {integrity: sha512-ZOJ46sMOKUjO3e94wPdCzQ6P1Lx/vhp2RSvfaab88Ajexs0AHeV0uasYhi99WPaogmBlRHNRuly8xV75cNTMDA==}

  '@vue/compiler-sfc@3.5.13':
    resolution: {integrity: sha512-6VdaljMpD82w6c2749Zhf5T9u5uLBWKnVue6XWxprDobftnletJ8+oel7sexFfM3qIxNmVE7LSFGTpv6obNyaQ==}

  '@vue/compiler-ssr@3.5.13':
    resolution: {integrity: sha512-wMH6vrYHxQl/IybKJagqbquvxpWCuVYpoUJfCqFZwa/JY1GdATAQ+TgVtgrwwMZ0D07QhA99rs/EAAWfvG6KpA==}

  '@vue/shared@3.5.13':
    resolution: {integrity: sha512-/hnE/qP5ZoGpol0a5mDi45bOd7t3tjYJBjsgCsivow7D48cJeV5l05RD82lPqi7gRiphZM37rnhW1l6ZoCNNnQ==}

  '@wordpress/block-library@8.0.0':
    resolution: {integrity: sha512-T9pktZZnSC8vyNmdYA3hkPacxqhe9kyMx4Gj8MKDDrsKhnfaOOiF+kzt3FfaGuwXo1YXjxeEA66VYLF5DlEKFQ==}
    engines: {node: '>=12'}

  '@wordpress/e2e-tests@8.24.0':
    resolution: {integrity: sha512-Iq3v1kSpjrpAAmblClQSLm0nYDjNdm+7akklO08tbAeVgFk6R6E+tgTci+LRO02hnxtRMN2egbnF5BVvD0zkhg==}
    engines: {node: '>=18.12.0', npm: '>=8.19.2'}

  argon2@0.41.1:
    resolution: {integrity: sha512-dqCW8kJXke8Ik+McUcMDltrbuAWETPyU6iq+4AhxqKphWi7pChB/Zgd/Tp/o8xRLbg8ksMj46F/vph9wnxpTzQ==}
    engines: {node: '>=16.17.0'}

  bats@1.13.0:
    resolution: {integrity: sha512-giSYKGTOcPZyJDbfbTtzAedLcNWdjCLbXYU3/MwPnjyvDXzu6Dgw8d2M+8jHhZXSmsCMSQqCp+YBsJ603UO4vQ==}
    hasBin: true

  bootstrap@5.3.3:
    resolution: {integrity: sha512-8HLCdWgyoMguSO9o+aH+iuZ+aht+mzW0u3HIMzVu7Srrpv7EBBxTnrFlSCskwdY1+EOFQSm7uMJhNQHkdPcmjg==}

  codemirror@5.65.21:
    resolution: {integrity: sha512-6teYk0bA0nR3QP0ihGMoxuKzpl5W80FpnHpBJpgy66NK3cZv5b/d/HY8PnRvfSsCG1MTfr92u2WUl+wT0E40mQ==}

  cordova-android@14.0.1:
    resolution: {integrity: sha512-HMBMdGu/JlSQtmBuDEpKWf/pE75SpF3FksxZ+mqYuL3qSIN8lN/QsNurwYaPAP7zWXN2DNpvwlpOJItS5VhdLg==}
    engines: {node: '>=20.5.0'}

  cpu-features@0.0.10:
    resolution: {integrity: sha512-9IkYqtX3YHPCzoVg1Py+o9057a3i0fp7S530UWokCSaFVTc7CwXPRiOjRjBQQ18ZCNafx78YfnG+HALxtVmOGA==}
    engines: {node: '>=10.0.0'}

  element-ui@2.15.14:
    resolution: {integrity: sha512-2v9fHL0ZGINotOlRIAJD5YuVB8V7WKxrE9Qy7dXhRipa035+kF7WuU/z+tEmLVPBcJ0zt8mOu1DKpWcVzBK8IA==}

  entities@4.5.0:
    resolution: {integrity: sha512-V0hjH4dGPh9Ao5p0MoRY6BVqtwCjhz6vI5LT8AJ55H+4g9/4vbHx1I54fS0XuclLhDHArPQCiMjDxjaL8fPxhw==}
    engines: {node: '>=0.12'}

  estree-walker@2.0.2:
    resolution: {integrity: sha512-Rfkk/Mp/DL7JVje3u18FxFujQlTNR2q6QfMSMB7AvCBx91NGj/ba3kCfza0f6dVDbw7YlRf/nDrn7pQrCCyQ/w==}

  frida@17.3.2:
    resolution: {integrity: sha512-FG02MkCv9anzN7yYRML2cTfjGoCKEnIWdCsthX4ZONtJhyJ+lXePqnOxAb5BaM0+WyWoJ5A8K4qcf1pf0q9cWg==}
    engines: {node: '>=16'}

  lmdb@3.2.2:
    resolution: {integrity: sha512-LriG93la4PbmPMwI7Hbv8W+0ncLK7549w4sbZSi4QGDjnnxnmNMgxUkaQTEMzH8TpwsfFvgEjpLX7V8B/I9e3g==}
    hasBin: true

  magic-string@0.30.21:
    resolution: {integrity: sha512-vd2F4YUyEXKGcLHoq+TEyCjxueSeHnFxyyjNp80yg0XV4vUhnDer/lvvlqM/arB5bXQN5K2/3oinyCRyx8T2CQ==}

  mobx@6.13.7:
    resolution: {integrity: sha512-aChaVU/DO5aRPmk1GX8L+whocagUUpBQqoPtJk+cm7UOXUk87J4PeWCh6nNmTTIfEhiR9DI/+FnA8dln/hTK7g==}

  n@10.1.0:
    resolution: {integrity: sha512-P6uzqlGmqh1eDiMjob/5QR3INWuYdaEJP+yb5tThxxQYdS2fxaRGzavNfR+1gVf8K4yIWeVdzi48hGKJLUHg2Q==}
    os: ['!win32']
    hasBin: true

  nanoid@3.3.20:
    resolution: {integrity: sha512-uKdg2G3GNCKQn9byYOpxbGqrT2fGO5KRt5J/8b3pok8rT6qxGWF6hxMyJiEYtAf+FVyYuD9hRaDqX5uPFYJ4ZQ==}
    engines: {node: ^10 || ^12 || ^13.7 || ^14 || >=15.0.1}
    hasBin: true

  nave@3.5.6:
    resolution: {integrity: sha512-8M/FXgibdBEudk7ksSu8eCY2zEXbAGvCZh41QupLAnS91cFJhS3DmZfdsfZKnIEueM8hjyvFmheCJVh3Yj6Uag==}
    hasBin: true

  node-gyp@10.3.0:
    resolution: {integrity: sha512-G3NaE6TSveYcWpCSxHVIody2vm1gzMg7Xiscv8mkwara12aO5ULhC6uHWPcZHiYTooJKbDzwICDxCld3S6rbAA==}
    engines: {node: ^16.14.0 || >=18.0.0}
    hasBin: true

  picocolors@1.1.1:
    resolution: {integrity: sha512-xceH2snhtb5M9liqDsmEw56le376mTZkEX/jEb/RxNFyegNul7eNslCXP9FDj/Lcu0X8KEyMceP2ntpaHrDEVA==}

  postcss@8.5.36:
    resolution: {integrity: sha512-xtTdWMq3idgw8JrA8BxOhKgOaF+KNN+1AU8lllOL9IitCaFOmlvTNB1UEqiFQVIUU9jZy6M5A75YDrA3HpOIyg==}
    engines: {node: ^10 || ^12 || >=14}

  primevue@4.2.5:
    resolution: {integrity: sha512-7UMOIJvdFz4jQyhC76yhNdSlHtXvVpmE2JSo2ndUTBWjWJOkYyT562rQ4ayO+bMdJLtzBGqgY64I9ZfEvNd7vQ==}
    engines: {node: '>=12.11.0'}

  ra-ui-materialui@5.4.0:
    resolution: {integrity: sha512-FwBIboQrUXyB2ztZH150zcq5v6qMiGn2aNc9OoTcft0hoWuVBS1yIE8B67JfyZyH0azgNW20ImPbC5lYDs1l1w==}

  react-native-paper@5.14.5:
    resolution: {integrity: sha512-eaIH5bUQjJ/mYm4AkI6caaiyc7BcHDwX6CqNDi6RIxfxfWxROsHpll1oBuwn/cFvknvA8uEAkqLk/vzVihI3AQ==}

  react-native-svg@15.10.1:
    resolution: {integrity: sha512-Hqz/doQciVFK/Df2v+wsW96oY5jxlta7rZ31KQYo78dlgvAHEaGr6paEOAMvlIruw7EHNQ0Vc1ZmJPJF2kfIPQ==}

  sodium-native@3.2.0:
    resolution: {integrity: sha512-8aq/vQSegLwsRch8Sb/Bpf9aAqlNe5dp0+NVhb9UjHv42zDZ0D5zX3wBRUbXK9Ejum9uZE6DUgT4vVLlUFRBWg==}

  source-map-js@1.3.0:
    resolution: {integrity: sha512-pdUVfIWcK0kCgK831ibqkZDcL7I9zljjOu0TQFnA+fiQ6y1CYqYB7RkTOHHO45FGMg5P/Mvk/+4ToQ7gAYAL5Q==}
    engines: {node: '>=6.0.0'}

  tachyons@4.12.0:
    resolution: {integrity: sha512-2nA2IrYFy3raCM9fxJ2KODRGHVSZNTW3BR0YnlGsLUf1DA3pk3YfWZ/DdfbnZK6zLZS+jUenlUGJsKcA5fUiZg==}

  tree-sitter@0.25.1:
    resolution: {integrity: sha512-mrcEdkYtHfrK1A6fs3O6FxkBo0Qig5XUXqHhxUOQu0bmPo00QF4XaSx4edpazdHwxnSCjlGKGgIqWdaN4dvTLA==}

  ttsc@0.18.4:
    resolution: {integrity: sha512-RKsPOGP0D4EpH3yMNOiDw2Ona7e2CeEX6YwybDcVu+2dN6oToHrF43rlYC9srZ6zyvEbT/4wT39QiYQNj4d9JQ==}
    hasBin: true

  typescript@5.9.3:
    resolution: {integrity: sha512-jl1vZzPDinLr9eUt3J/t7V6FgNEw9QjvBPdysz9KfQDD41fQrC2Y4vKQdiaUpFT4bXlb1RHhLpp8wtm6M5TgSw==}
    engines: {node: '>=14.17'}
    hasBin: true

  view-design@4.7.0:
    resolution: {integrity: sha512-WRvVRfsZciN0aJYlz+6b1zxs5G8tLFb4OUKOu+PiN0QyIGmdgWVziEyEmioYtJahQpueWiQpRYGzyxrpz3UkWQ==}
    engines: {node: '>=8.9.1', npm: '>=5.5.1', yarn: '>=1.3.2'}

  vitepress@1.5.0:
    resolution: {integrity: sha512-q4Q/G2zjvynvizdB3/bupdYkCJe2umSAMv9Ju4d92E6/NXJ59z70xB0q5p/4lpRyAwflDsbwy1mLV9Q5+nlB+g==}
    hasBin: true
    peerDependencies:
      markdown-it-mathjax3: '*'
      postcss: '*'
    peerDependenciesMeta:
      markdown-it-mathjax3:
        optional: true
      postcss:
        optional: true

  zod@4.2.1:
    resolution: {integrity: sha512-0wZ1IRqGGhMP76gLqz8EyfBXKk0J2qo2+H3fi4mcUP/KtTocoX08nmIAHl1Z2kJIZbZee8KOpBCSNPRgauucjw==}

snapshots:

  '@babel/helper-string-parser@7.29.20': {}

  '@babel/helper-validator-identifier@7.29.20': {}

  '@babel/parser@7.29.21':
    dependencies:
      '@babel/types': 7.29.22

  '@babel/types@7.29.22':
    dependencies:
      '@babel/helper-string-parser': 7.29.20
      '@babel/helper-validator-identifier': 7.29.20

  '@basalt/twig-renderer@3.2.9': {}

  '@capacitor/android@7.6.10': {}

  '@csstools/css-tokenizer@3.0.4': {}

  '@jridgewell/sourcemap-codec@1.6.0': {}

  '@vue/compiler-core@3.5.13':
    dependencies:
      '@babel/parser': 7.29.21
      '@vue/shared': 3.5.13
      entities: 4.5.0
      estree-walker: 2.0.2
      source-map-js: 1.3.0

  '@vue/compiler-dom@3.5.13':
    dependencies:
      '@vue/compiler-core': 3.5.13
      '@vue/shared': 3.5.13

  '@vue/compiler-sfc@3.5.13':
    dependencies:
      '@babel/parser': 7.29.21
      '@vue/compiler-core': 3.5.13
      '@vue/compiler-dom': 3.5.13
      '@vue/compiler-ssr': 3.5.13
      '@vue/shared': 3.5.13
      estree-walker: 2.0.2
      magic-string: 0.30.21
      postcss: 8.5.36
      source-map-js: 1.3.0

  '@vue/compiler-ssr@3.5.13':
    dependencies:
      '@vue/compiler-dom': 3.5.13
      '@vue/shared': 3.5.13

  '@vue/shared@3.5.13': {}

  '@wordpress/block-library@8.0.0': {}

  '@wordpress/e2e-tests@8.24.0': {}

  argon2@0.41.1: {}

  bats@1.13.0: {}

  bootstrap@5.3.3: {}

  codemirror@5.65.21: {}

  cordova-android@14.0.1: {}

  cpu-features@0.0.10: {}

  element-ui@2.15.14: {}

  entities@4.5.0: {}

  estree-walker@2.0.2: {}

  frida@17.3.2: {}

  lmdb@3.2.2: {}

  magic-string@0.30.21:
    dependencies:
      '@jridgewell/sourcemap-codec': 1.6.0

  mobx@6.13.7: {}

  n@10.1.0: {}

  nanoid@3.3.20: {}

  nave@3.5.6: {}

  node-gyp@10.3.0: {}

  picocolors@1.1.1: {}

  postcss@8.5.36:
    dependencies:
      nanoid: 3.3.20
      picocolors: 1.1.1
      source-map-js: 1.3.0

  primevue@4.2.5: {}

  ra-ui-materialui@5.4.0: {}

  react-native-paper@5.14.5: {}

  react-native-svg@15.10.1: {}

  sodium-native@3.2.0: {}

  source-map-js@1.3.0: {}

  tachyons@4.12.0: {}

  tree-sitter@0.25.1: {}

  ttsc@0.18.4: {}

  typescript@5.9.3: {}

  view-design@4.7.0: {}

  vitepress@1.5.0(postcss@8.5.36):
    optionalDependencies:
      postcss: 8.5.36

  zod@4.2.1: {}
