- insert:
    - id: better-edit
      name: dsh-better-edit
